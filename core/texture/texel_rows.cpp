#include "core/texture/texel_rows.h"

#include "core/texture/enlarge.h"
#include "core/texture/texel_encoding.h"

namespace nacre {
namespace {

std::vector<ChannelSource> ownSources(const TextureRecipe& recipe) {
    if (recipe.role == TextureRole::Scalar || recipe.role == TextureRole::Ceilings) {
        return {{static_cast<int>(recipe.channel), recipe.srgb, recipe.invert}};
    }
    const bool isNormal = recipe.role == TextureRole::Normal;
    std::vector<ChannelSource> sources{{0, recipe.srgb, recipe.invert},
                                       {1, recipe.srgb, recipe.invert != (isNormal && recipe.flipGreen)},
                                       {2, recipe.srgb, recipe.invert}};
    if (!isNormal && recipe.passengers.empty() && recipe.family == TextureFamily::Raw) {
        sources.push_back({3});
    }
    return sources;
}

} // namespace

TexelRows::TexelRows(const TextureRecipe& recipe, std::span<const Image* const> images, glm::ivec2 size)
    : m_ownChannels(ownSources(recipe).size()), m_unused(recipe.role == TextureRole::Normal ? 0 : 1),
      m_hasFloats(std::ranges::any_of(images, &Image::isFloat)) {
    const auto sized = [&](const Image& image) -> const Image& {
        return size == glm::ivec2(image.width, image.height)
                   ? image
                   : m_enlarged.emplace_back(enlarge(image, size, recipe.isTile ? Edges::Clamped : Edges::Wrapped));
    };
    m_rows.reserve(images.size());
    m_rows.emplace_back(sized(*images.front()), ownSources(recipe));
    for (const auto& [file, channel, srgb, invert] : recipe.passengers) {
        m_rows.emplace_back(sized(*images[m_rows.size()]),
                            std::vector<ChannelSource>{{static_cast<int>(channel), srgb, invert}});
    }
}

void TexelRows::read(int y, std::span<float> values, std::size_t channels) const {
    if (m_ownChannels + m_rows.size() - 1 < channels) {
        std::ranges::fill(values, m_unused);
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        m_rows[index].read(y, values.subspan(index == 0 ? 0 : m_ownChannels + index - 1), channels);
    }
    if (m_hasFloats) {
        // A file may hold infinity, which would spread through every mean.
        for (float& value : values) {
            value = std::clamp(value, -largestHalf, largestHalf);
        }
    }
}

} // namespace nacre
