#include "core/texture/enlarge.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace nacre {
namespace {

/// The two source texels on either side of a new texel's centre.
struct Neighbors {
    std::size_t first;
    std::size_t second;
    float towardSecond;

    Neighbors(std::size_t index, int newSize, int oldSize, Edges edges) {
        const double center = (static_cast<double>(index) + 0.5) * oldSize / newSize - 0.5;
        const double place = edges == Edges::Wrapped ? center + oldSize : std::clamp(center, 0.0, oldSize - 1.0);
        first = static_cast<std::size_t>(place) % oldSize;
        second = (first + 1) % oldSize;
        towardSecond = static_cast<float>(place - std::floor(place));
    }
};

template <typename Sample>
std::vector<Sample> enlargeSamples(const std::vector<Sample>& source, const Image& image, int width, int height,
                                   Edges edges) {
    const auto channels = static_cast<std::size_t>(image.channels);
    std::vector<Sample> samples(channels * width * height);
    std::vector<Neighbors> allColumns;
    allColumns.reserve(width);
    for (int x = 0; x < width; ++x) {
        allColumns.emplace_back(x, width, image.width, edges);
    }
    parallelFor(height, [&](std::size_t y) {
        const Neighbors rows(y, height, image.height, edges);
        for (std::size_t x = 0; x < static_cast<std::size_t>(width); ++x) {
            const Neighbors& columns = allColumns[x];
            for (std::size_t channel = 0; channel < channels; ++channel) {
                const auto along = [&](std::size_t row) {
                    const Sample* texels = &source[row * image.width * channels + channel];
                    return glm::mix(static_cast<float>(texels[columns.first * channels]),
                                    static_cast<float>(texels[columns.second * channels]), columns.towardSecond);
                };
                const float value = glm::mix(along(rows.first), along(rows.second), rows.towardSecond);
                samples[(y * width + x) * channels + channel] =
                    static_cast<Sample>(std::is_integral_v<Sample> ? value + 0.5F : value);
            }
        }
    });
    return samples;
}

} // namespace

Image enlarge(const Image& image, glm::ivec2 size, Edges edges) {
    const auto enlarged = [&](const auto& source) -> Image::Samples {
        return enlargeSamples(source, image, size.x, size.y, edges);
    };
    return {size.x, size.y, image.channels, std::visit(enlarged, image.samples)};
}

} // namespace nacre
