#include "core/texture/recipe.h"

namespace nacre {

std::vector<Path> TextureRecipe::files() const {
    std::vector<Path> all{file};
    std::ranges::transform(passengers, std::back_inserter(all), &Passenger::file);
    if (roughening) {
        all.push_back(roughening->normalMap);
    }
    return all;
}

std::size_t TextureRecipe::channelsInUse() const {
    const bool isOne = role == TextureRole::Scalar || role == TextureRole::Ceilings;
    return (isOne ? 1 : role == TextureRole::Normal ? 2 : 3) + passengers.size();
}

} // namespace nacre
