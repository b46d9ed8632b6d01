#include "core/environment/panorama.h"

#include "core/environment/look_up.h"
#include "core/texture/image_bands.h"
#include "core/texture/image_rows.h"

#include <fmt/format.h>

#include <memory>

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

/// Some rows of a panorama.
struct Strip {
    Panorama texels;
    int top = 0;
    int wholeHeight = 0;
};

/// Averages power and not radiance, since the rows of a pair differ in area.
Strip halveStrip(const Strip& strip) {
    const Panorama& source = strip.texels;
    const auto areaOf = [&](int y) {
        return rowSolidAngle(strip.top + y, source.width, strip.wholeHeight);
    };
    Panorama half = halve<glm::vec3>(source.width, source.height, [&](int y, Row row) {
        std::ranges::copy(source.row(y), row.begin());
        multiply(row, areaOf(y));
    });
    const Raster<float> areas =
        halve<float>(1, source.height, [&](int y, std::span<float> area) { area[0] = areaOf(y); });
    for (int y = 0; y < half.height; ++y) {
        multiply(half.row(y), 1 / areas.texels[y]);
    }
    return {std::move(half), strip.top / 2, strip.wholeHeight / 2};
}

Panorama enlarge(const Panorama& source, int width) {
    Panorama large(width, width / 2);
    forEachRow<glm::vec2>(large.height, width, [&](int y, std::span<glm::vec2> places) {
        for (int x = 0; x < width; ++x) {
            places[x] = {centerOf(x, width), centerOf(y, large.height)};
        }
        samplePanorama(source, places, large.row(y));
    });
    return large;
}

/// Reduces an image as its bands arrive, so that a large one is never held in floats.
class PanoramaBuilder {
public:
    // Four faces span the width.
    PanoramaBuilder(const ImageInfo& source, int cubeSize)
        : m_sourceHeight(source.height), m_leastWidth(3 * cubeSize), m_mostWidth(8 * cubeSize),
          m_reduction(reductionOf(source)), m_panorama(source.width / m_reduction, source.height / m_reduction) {}

    /// For any number of threads at once.
    void add(int top, const Image& band) {
        const ImageRows rows(band, {{0, true}, {1, true}, {2, true}});
        const auto read = [&](int y, Row row) {
            rows.read(y, floatsOf(row));
            for (float& value : floatsOf(row)) {
                value = value > 0 && value < brightestRadiance ? value : 0;
            }
        };
        forEachRow<float>(band.height / m_reduction, 0, [&](int y, std::span<float>) {
            const Row target = m_panorama.row(top / m_reduction + y);
            if (m_reduction == 1) {
                read(y, target);
                return;
            }
            Strip strip{{band.width, m_reduction}, top + y * m_reduction, m_sourceHeight};
            for (int row = 0; row < m_reduction; ++row) {
                read(y * m_reduction + row, strip.texels.row(row));
            }
            while (strip.texels.height > 1) {
                strip = halveStrip(strip);
            }
            std::ranges::copy(strip.texels.texels, target.begin());
        });
    }

    Panorama finish() && {
        const int height = m_panorama.height;
        Strip whole{std::move(m_panorama), 0, height};
        while (whole.texels.width > m_mostWidth) {
            whole = halveStrip(whole);
        }
        if (const int width = whole.texels.width; width < m_leastWidth) {
            // A whole factor gives every source texel the same weight.
            return enlarge(whole.texels, (m_leastWidth + width - 1) / width * width);
        }
        return std::move(whole.texels);
    }

private:
    /// How many rows become one within a band. Halving an odd height mixes rows of two bands, and so waits for all.
    int reductionOf(const ImageInfo& source) const {
        int reduction = 1;
        while (reduction < bandAlignment && source.width / reduction > m_mostWidth &&
               source.height % (2 * reduction) == 0) {
            reduction *= 2;
        }
        return reduction;
    }

    int m_sourceHeight;
    int m_leastWidth;
    int m_mostWidth;
    int m_reduction;
    Panorama m_panorama;
};

} // namespace

Panorama makePanorama(const Image& image, int cubeSize) {
    PanoramaBuilder builder({image.width, image.height}, cubeSize);
    builder.add(0, image);
    return std::move(builder).finish();
}

Panorama loadPanorama(const Path& path, int cubeSize) {
    constexpr double narrowestAspect = 1.8;
    constexpr double widestAspect = 2.2;
    std::unique_ptr<PanoramaBuilder> builder;
    const auto begin = [&](const ImageInfo& info) {
        const double aspect = static_cast<double>(info.width) / info.height;
        if (aspect < narrowestAspect || aspect > widestAspect) {
            throw Error(path, fmt::format("is {}x{}, but an equirectangular panorama is twice as wide as it is high",
                                          info.width, info.height));
        }
        builder = std::make_unique<PanoramaBuilder>(info, cubeSize);
    };
    loadBands(path, begin, [&](int top, const Image& band) { builder->add(top, band); });
    return std::move(*builder).finish();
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
