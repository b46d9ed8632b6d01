// Equirectangular maps of radiance. Direction d lies at u = 0.5 + atan2(d.z, d.x) / 2pi, v = acos(d.y) / pi.
#pragma once

#include "core/texture/image.h"
#include "core/texture/raster.h"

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

/// `radianceOf(direction)` at each texel's centre, in an image that is half as high as it is wide.
template <typename Radiance>
Image panoramaImage(int width, const Radiance& radianceOf) {
    const int height = width / 2;
    const PanoramaDirections directions(width, height);
    std::vector<float> samples(std::size_t{4} * width * height, 1);
    forEachTexel(width, height, [&](int x, int y) {
        const glm::vec3 radiance = radianceOf(directions.at(x, y));
        std::copy_n(&radiance[0], 3, &samples[4 * (static_cast<std::size_t>(y) * width + x)]);
    });
    return {width, height, 4, std::move(samples)};
}

} // namespace nacre
