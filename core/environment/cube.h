// Cube maps of radiance, and where their texels look (OpenGL 4.6, table 8.19).
#pragma once

#include "core/texture/raster.h"

#include <glm/glm.hpp>

namespace nacre {

constexpr int cubeFaces = 6;

/// The faces are stacked from top to bottom: +X, -X, +Y, -Y, +Z, -Z.
using Cube = Raster<glm::vec3>;

/// A texel's centre on its face: -1..1, rightwards and downwards.
inline glm::vec2 facePlace(glm::ivec2 texel, int size) {
    return (glm::vec2(texel) + 0.5F) * (2 / static_cast<float>(size)) - 1.0F;
}

/// The point on the cube's surface.
inline glm::vec3 cubePoint(int face, glm::vec2 place) {
    switch (face) {
    case 0:
        return {1, -place.y, -place.x};
    case 1:
        return {-1, -place.y, place.x};
    case 2:
        return {place.x, 1, place.y};
    case 3:
        return {place.x, -1, -place.y};
    case 4:
        return {place.x, -place.y, 1};
    default:
        return {-place.x, -place.y, -1};
    }
}

/// The centre of a texel on the cube's surface. `texel.y` counts through the stacked faces.
inline glm::vec3 texelPoint(glm::ivec2 texel, int size) {
    return cubePoint(texel.y / size, facePlace({texel.x, texel.y % size}, size));
}

/// In steradians.
inline float texelSolidAngle(glm::ivec2 texel, int size) {
    const float distance = glm::length(texelPoint(texel, size));
    return 4 / (static_cast<float>(size * size) * distance * distance * distance);
}

/// The texel that a direction falls in.
inline glm::ivec2 texelAlong(glm::vec3 direction, int size) {
    const auto onFace = [size](int face, float right, float down, float depth) {
        const float middle = static_cast<float>(size) / 2;
        const glm::ivec2 texel(glm::vec2(right, down) * (middle / depth) + middle);
        return glm::clamp(texel, 0, size - 1) + glm::ivec2(0, face * size);
    };
    const auto [x, y, z] = std::array{direction.x, direction.y, direction.z};
    if (std::abs(x) >= std::max(std::abs(y), std::abs(z))) {
        return x > 0 ? onFace(0, -z, -y, x) : onFace(1, z, -y, -x);
    }
    if (std::abs(y) >= std::abs(z)) {
        return y > 0 ? onFace(2, x, z, y) : onFace(3, x, -z, -y);
    }
    return z > 0 ? onFace(4, x, -y, z) : onFace(5, -x, -y, -z);
}

} // namespace nacre
