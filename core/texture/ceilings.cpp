#include "core/texture/ceilings.h"

namespace nacre {
namespace {

int wrapped(int index, int size) {
    return (index % size + size) % size;
}

/// The greatest of the nine texels that lie `stride` apart around each one.
Raster<float> greatestOfNine(const Raster<float>& source, int stride) {
    Raster<float> result(source.width, source.height);
    const int width = source.width;
    const int across = stride % width;
    forEachRow<float>(source.height, width + 2 * across, [&](int y, std::span<float> padded) {
        const std::span<const float> above = source.row(wrapped(y - stride, source.height));
        const std::span<const float> middle = source.row(y);
        const std::span<const float> below = source.row(wrapped(y + stride, source.height));
        const std::span<float> columns = padded.subspan(across, width);
        for (int x = 0; x < width; ++x) {
            columns[x] = std::max({above[x], middle[x], below[x]});
        }
        std::ranges::copy(columns.last(across), padded.begin());
        std::ranges::copy(columns.first(across), padded.last(across).begin());
        const std::span<float> target = result.row(y);
        for (int x = 0; x < width; ++x) {
            target[x] = std::max({padded[x], padded[x + across], padded[x + 2 * across]});
        }
    });
    return result;
}

/// From the ceiling of one radius to that of a larger one. Three squares side by side leave no gap, so each pass can
/// treble the side.
Raster<float> widen(const Raster<float>& ceiling, int radius, int wantedRadius) {
    const int stride = std::min(2 * radius + 1, wantedRadius - radius);
    Raster<float> wider = greatestOfNine(ceiling, stride);
    return radius + stride == wantedRadius ? std::move(wider) : widen(wider, radius + stride, wantedRadius);
}

} // namespace

void forEachRowWithCeilings(const Raster<float>& heights, std::size_t channels,
                            const std::function<void(int, std::span<float>)>& body) {
    const auto [narrowRadius, middleRadius, wideRadius] = ceilingRadiiTexels;
    const Raster<float> narrow = widen(heights, 0, narrowRadius);
    const Raster<float> middle = widen(narrow, narrowRadius, middleRadius);
    const Raster<float> wide = channels == 4 ? widen(middle, middleRadius, wideRadius) : Raster<float>(0, 0);
    const std::array planes{&heights, channels == 4 ? &narrow : &middle, &middle, &wide};
    forEachRow<float>(heights.height, heights.width * static_cast<int>(channels), [&](int y, std::span<float> row) {
        for (std::size_t channel = 0; channel < channels; ++channel) {
            const std::span<const float> values = planes[channel]->row(y);
            for (std::size_t x = 0; x < values.size(); ++x) {
                row[x * channels + channel] = values[x];
            }
        }
        body(y, row);
    });
}

} // namespace nacre
