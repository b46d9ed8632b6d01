// Joins small textures of one shape into a sheet. Their blocks are copied, so nothing is compressed twice.
#pragma once

#include "core/texture/ktx2_writer.h"

#include <glm/glm.hpp>

namespace nacre {

/// How many of that shape one sheet takes. 1 where it is too large, or does not halve into whole blocks.
/// `largestSide` is the recipe's, to which the tile has been held.
std::size_t atlasCapacity(const TextureShape& tile, int largestSide);

struct Atlas {
    Blob ktx2; ///< Its mips end where a tile's shorter side is 4 texels.
    glm::ivec2 grid{1};

    glm::vec2 tileSize() const { return 1.0F / glm::vec2(grid); }
    glm::vec2 cornerOf(int tile) const {
        return glm::vec2(tile % grid.x, tile / grid.x) * tileSize();
    } // NOLINT(bugprone-integer-division)
};

Atlas joinTiles(const std::vector<Blob>& tiles);

} // namespace nacre
