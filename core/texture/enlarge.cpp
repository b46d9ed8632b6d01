#include "core/texture/enlarge.h"

#include "core/base/parallel.h"

namespace nacre {
namespace {

/// The two source texels on either side of a new texel's centre.
struct Neighbors {
    std::size_t first;
    std::size_t second;
    float towardSecond;

    Neighbors(std::size_t index, int newSize, int oldSize) {
        const double place = (static_cast<double>(index) + 0.5) * oldSize / newSize - 0.5 + oldSize;
        first = static_cast<std::size_t>(place) % oldSize;
        second = (first + 1) % oldSize;
        towardSecond = static_cast<float>(place - std::floor(place));
    }
};

template <typename Sample>
std::vector<Sample> enlargeSamples(const std::vector<Sample>& source, const Image& image, int width, int height) {
    const auto channels = static_cast<std::size_t>(image.channels);
    std::vector<Sample> samples(channels * width * height);
    parallelFor(height, [&](std::size_t y) {
        const Neighbors rows(y, height, image.height);
        for (std::size_t x = 0; x < static_cast<std::size_t>(width); ++x) {
            const Neighbors columns(x, width, image.width);
            for (std::size_t channel = 0; channel < channels; ++channel) {
                const auto along = [&](std::size_t row) {
                    const Sample* texels = &source[row * image.width * channels + channel];
                    return std::lerp(static_cast<float>(texels[columns.first * channels]),
                                     static_cast<float>(texels[columns.second * channels]), columns.towardSecond);
                };
                const float value = std::lerp(along(rows.first), along(rows.second), rows.towardSecond);
                samples[(y * width + x) * channels + channel] =
                    static_cast<Sample>(std::is_integral_v<Sample> ? std::round(value) : value);
            }
        }
    });
    return samples;
}

} // namespace

Image enlarge(const Image& image, int width, int height) {
    const auto enlarged = [&](const auto& source) -> Image::Samples {
        return enlargeSamples(source, image, width, height);
    };
    return {width, height, image.channels, std::visit(enlarged, image.samples)};
}

} // namespace nacre
