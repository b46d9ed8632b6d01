// Equirectangular maps of radiance. Direction d lies at u = 0.5 + atan2(d.z, d.x) / 2pi, v = acos(d.y) / pi.
#pragma once

#include "core/texture/image.h"
#include "core/texture/raster.h"

#include <cmath>
#include <numbers>

namespace nacre {

constexpr float pi = std::numbers::pi_v<float>;

/// Linear, finite and never negative.
using Panorama = Raster<glm::vec3>;

/// Keeps the image's energy, and its size unless that is too coarse or far too fine for cube faces of `cubeSize`.
Panorama makePanorama(const Image& image, int cubeSize);
/// The same from a file, a band at a time. Throws Error.
Panorama loadPanorama(const Path& path, int cubeSize);

/// The steradians of one texel in row `y`.
float rowSolidAngle(int y, int width, int height);

inline float brightestChannel(glm::vec3 color) {
    return std::max({color.r, color.g, color.b});
}

/// Bilinear. Both coordinates lie in 0..1, and u wraps around. Texels are clipped to `ceiling` before they mix.
inline glm::vec3 samplePanorama(const Panorama& panorama, glm::vec2 uv, float ceiling = HUGE_VALF) {
    const float x = uv.x * static_cast<float>(panorama.width) + 0.5F;
    const float y = uv.y * static_cast<float>(panorama.height) + 0.5F;
    const auto nextColumn = static_cast<int>(x);
    const auto nextRow = static_cast<int>(y);
    const int left = nextColumn > 0 ? nextColumn - 1 : panorama.width - 1;
    const int right = nextColumn < panorama.width ? nextColumn : 0;
    const std::span above = panorama.row(std::max(nextRow - 1, 0));
    const std::span below = panorama.row(std::min(nextRow, panorama.height - 1));
    const float across = x - static_cast<float>(nextColumn);
    const auto mixAlong = [&](std::span<const glm::vec3> row) {
        return glm::mix(glm::min(row[left], ceiling), glm::min(row[right], ceiling), across);
    };
    return glm::mix(mixAlong(above), mixAlong(below), y - static_cast<float>(nextRow));
}

/// The directions of a panorama's texel centres, from tables.
class PanoramaDirections {
public:
    PanoramaDirections(int width, int height) : PanoramaDirections({0, 0}, {1, 1}, {width, height}) {}
    /// For a grid over only part of the panorama, given in uv.
    PanoramaDirections(glm::vec2 corner, glm::vec2 extent, glm::ivec2 counts);

    glm::vec3 at(int x, int y) const {
        return {m_rows[y].y * m_columns[x].x, m_rows[y].x, m_rows[y].y * m_columns[x].y};
    }

private:
    std::vector<glm::vec2> m_columns; ///< Cosine and sine of the longitude.
    std::vector<glm::vec2> m_rows;    ///< Cosine and sine of the angle from the zenith.
};

} // namespace nacre
