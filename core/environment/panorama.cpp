#include "core/environment/panorama.h"

#include "core/texture/image_rows.h"

namespace nacre {
namespace {

using Row = std::span<glm::vec3>;

/// Far above the sun in any unit. What is brighter is damage, like infinity, and would overflow the sums.
constexpr float brightestRadiance = 1e20F;

float centerOf(int index, int count) {
    return (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
}

void multiply(Row row, float factor) {
    for (glm::vec3& texel : row) {
        texel *= factor;
    }
}

/// Averages power and not radiance, since the rows of a pair differ in area.
template <typename ReadRow>
Panorama halvePanorama(int width, int height, const ReadRow& readRow) {
    Panorama half = halve<glm::vec3>(width, height, [&](int y, Row row) {
        readRow(y, row);
        multiply(row, rowSolidAngle(y, width, height));
    });
    const Raster<float> areas =
        halve<float>(1, height, [&](int y, std::span<float> area) { area[0] = rowSolidAngle(y, width, height); });
    for (int y = 0; y < half.height; ++y) {
        multiply(half.row(y), 1 / areas.texels[y]);
    }
    return half;
}

template <typename ReadRow>
Panorama reduce(int width, int height, int mostWidth, const ReadRow& readRow) {
    if (width <= mostWidth) {
        Panorama whole(width, height);
        parallelFor(height, [&](std::size_t y) { readRow(static_cast<int>(y), whole.row(static_cast<int>(y))); });
        return whole;
    }
    Panorama reduced = halvePanorama(width, height, readRow);
    while (reduced.width > mostWidth) {
        reduced = halvePanorama(reduced.width, reduced.height,
                                [&](int y, Row row) { std::ranges::copy(reduced.row(y), row.begin()); });
    }
    return reduced;
}

Panorama enlarge(const Panorama& source, int width) {
    Panorama large(width, width / 2);
    parallelFor(large.height, [&](std::size_t index) {
        const auto y = static_cast<int>(index);
        for (int x = 0; x < width; ++x) {
            large.row(y)[x] = samplePanorama(source, {centerOf(x, width), centerOf(y, large.height)});
        }
    });
    return large;
}

} // namespace

Panorama makePanorama(const Image& image, int cubeSize) {
    // Four faces span the width.
    const int leastWidth = 3 * cubeSize;
    const int mostWidth = 8 * cubeSize;
    const ImageRows rows(image, {{0, true}, {1, true}, {2, true}});
    Panorama panorama = reduce(image.width, image.height, mostWidth, [&](int y, Row row) {
        rows.read(y, floatsOf(row));
        for (float& value : floatsOf(row)) {
            value = value > 0 && value < brightestRadiance ? value : 0;
        }
    });
    if (panorama.width < leastWidth) {
        // A whole factor gives every source texel the same weight.
        const int factor = (leastWidth + panorama.width - 1) / panorama.width;
        return enlarge(panorama, factor * panorama.width);
    }
    return panorama;
}

float rowSolidAngle(int y, int width, int height) {
    const float halfRowAngle = pi / static_cast<float>(2 * height);
    return 4 * pi / static_cast<float>(width) * std::sin(pi * centerOf(y, height)) * std::sin(halfRowAngle);
}

PanoramaDirections::PanoramaDirections(glm::vec2 corner, glm::vec2 extent, glm::ivec2 counts) {
    for (int x = 0; x < counts.x; ++x) {
        const float longitude = 2 * pi * (corner.x + extent.x * centerOf(x, counts.x) - 0.5F);
        m_columns.emplace_back(std::cos(longitude), std::sin(longitude));
    }
    for (int y = 0; y < counts.y; ++y) {
        const float fromZenith = pi * (corner.y + extent.y * centerOf(y, counts.y));
        m_rows.emplace_back(std::cos(fromZenith), std::sin(fromZenith));
    }
}

} // namespace nacre
