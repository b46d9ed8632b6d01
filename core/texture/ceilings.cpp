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

void forEachRowWithCeilings(const Raster<float>& heights, const std::function<void(int, std::span<glm::vec4>)>& body) {
    const auto [narrowRadius, middleRadius, wideRadius] = ceilingRadiiTexels;
    const Raster<float> narrow = widen(heights, 0, narrowRadius);
    const Raster<float> middle = widen(narrow, narrowRadius, middleRadius);
    const Raster<float> wide = widen(middle, middleRadius, wideRadius);
    forEachRow<glm::vec4>(heights.height, heights.width, [&](int y, std::span<glm::vec4> row) {
        for (int x = 0; x < heights.width; ++x) {
            row[x] = {heights.row(y)[x], narrow.row(y)[x], middle.row(y)[x], wide.row(y)[x]};
        }
        body(y, row);
    });
}

} // namespace nacre
