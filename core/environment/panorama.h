// Equirectangular maps of radiance. Direction d lies at u = 0.5 + atan2(d.z, d.x) / 2pi, v = acos(d.y) / pi.
#pragma once

#include "core/texture/image.h"
#include "core/texture/raster.h"

#include <numbers>

namespace nacre {

constexpr float pi = std::numbers::pi_v<float>;

/// Linear, finite and never negative.
using Panorama = Raster<glm::vec3>;

/// Reduced or enlarged, keeping its energy, until it is from one to two times `leastWidth` wide.
Panorama makePanorama(const Image& image, int leastWidth);

/// The steradians of one texel in row `y`.
float rowSolidAngle(int y, int width, int height);

inline float brightestChannel(glm::vec3 color) {
    return std::max({color.r, color.g, color.b});
}

/// Bilinear, wrapping around in u.
inline glm::vec3 samplePanorama(const Panorama& panorama, glm::vec2 uv) {
    // Moved on by a turn and a row, so that truncation rounds down.
    const float x = (uv.x + 1) * static_cast<float>(panorama.width) - 0.5F;
    const float y = uv.y * static_cast<float>(panorama.height) + 0.5F;
    const glm::ivec2 whole(x, y);
    const glm::vec2 part = glm::vec2(x, y) - glm::vec2(whole);
    const int left = whole.x % panorama.width;
    const int right = left + 1 < panorama.width ? left + 1 : 0;
    const std::span above = panorama.row(std::max(whole.y - 1, 0));
    const std::span below = panorama.row(std::min(whole.y, panorama.height - 1));
    return glm::mix(glm::mix(above[left], above[right], part.x), glm::mix(below[left], below[right], part.x), part.y);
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
