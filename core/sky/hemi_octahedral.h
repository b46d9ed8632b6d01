// Lays the upper hemisphere on a square, with the zenith in its middle and the horizon along its edge (Cigolle et al.
// 2014, "A Survey of Efficient Representations for Independent Unit Vectors"). Height goes with the square of the
// distance from the edge, because a sky changes fastest near the horizon. shaders/lib/hemi_octahedral.glsl mirrors it.
#pragma once

#include "core/sky/sample_table.h"

#include <glm/glm.hpp>

namespace nacre {

/// `place` is in -1..1. The result has length 1.
inline glm::vec3 hemiOctahedralDirection(glm::vec2 place) {
    const float fromEdge = 1 - std::max(std::abs(place.x), std::abs(place.y));
    return glm::normalize(glm::vec3((place.x + place.y) / 2, fromEdge * fromEdge, (place.x - place.y) / 2));
}

/// A direction below the horizon gives the edge. It may have any length, but must not point straight down.
inline glm::vec2 hemiOctahedralPlace(glm::vec3 direction) {
    const float level = std::abs(direction.x) + std::abs(direction.z);
    const float height = std::max(direction.y, 0.0F);
    const float scale = 2 / std::max(2 * level + height + std::sqrt(height * (height + 4 * level)), 1e-20F);
    return glm::vec2(direction.x + direction.z, direction.x - direction.z) * scale;
}

/// The centres of the outermost texels lie on the horizon.
inline glm::vec3 hemiOctahedralTexelDirection(glm::ivec2 texel, int side) {
    return hemiOctahedralDirection(glm::vec2(texel) * (2 / static_cast<float>(side - 1)) - 1.0F);
}

template <typename Texel>
Texel sampleHemisphere(const Raster<Texel>& map, glm::vec3 direction) {
    return sampleTable(map, hemiOctahedralPlace(direction) * 0.5F + 0.5F);
}

} // namespace nacre
