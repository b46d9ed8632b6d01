// Reads the images of a recipe as the rows of one texture.
#pragma once

#include "core/texture/image_rows.h"
#include "core/texture/recipe.h"

#include <deque>

namespace nacre {

class TexelRows {
public:
    /// `images` are those of the recipe's own file and of its passengers. They must outlive it, and none may be larger
    /// than `size`.
    TexelRows(const TextureRecipe& recipe, std::span<const Image* const> images, glm::ivec2 size);

    /// Linear values, `channels` for each texel. A passenger of a Color or a Normal is the fourth.
    void read(int y, std::span<float> values, std::size_t channels) const;

private:
    std::deque<Image> m_enlarged;
    std::vector<ImageRows> m_rows;
    std::size_t m_ownChannels = 0;
    float m_unused = 1; ///< What a channel holds that no image fills.
    bool m_hasFloats = false;
};

} // namespace nacre
