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

} // namespace nacre
