// Reads a 2D table between its texels.
#pragma once

#include "core/texture/raster.h"

#include <glm/glm.hpp>

namespace nacre {

/// From the first texel's centre at 0 to the last one's at 1. The table has at least two texels each way.
template <typename Texel>
Texel sampleTable(const Raster<Texel>& table, glm::vec2 uv) {
    const glm::ivec2 last(table.width - 1, table.height - 1);
    const glm::vec2 place = glm::clamp(uv, 0.0F, 1.0F) * glm::vec2(last);
    const glm::ivec2 corner = glm::min(glm::ivec2(place), last - 1);
    const glm::vec2 share = place - glm::vec2(corner);
    const Texel* upper = &table.texels[corner.y * table.width + corner.x];
    const Texel* lower = upper + table.width;
    return (upper[0] * (1 - share.x) + upper[1] * share.x) * (1 - share.y) +
           (lower[0] * (1 - share.x) + lower[1] * share.x) * share.y;
}

} // namespace nacre
