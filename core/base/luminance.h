// How bright a colour is.
#pragma once

#include <glm/glm.hpp>

#include <algorithm>

namespace nacre {

/// Of linear sRGB, by ITU-R BT.709.
inline float luminanceOf(const glm::vec3& color) {
    return glm::dot(color, {0.2126F, 0.7152F, 0.0722F});
}

inline float largestOf(const glm::vec3& color) {
    return std::max({color.r, color.g, color.b});
}

} // namespace nacre
