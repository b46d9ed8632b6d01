// Grids of linear values, and the box filter that halves them.
#pragma once

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace nacre {

/// A texel is a float or a GLM vector of floats.
template <typename Texel>
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<Texel> texels;

    Raster(int columns, int rows) : width(columns), height(rows), texels(static_cast<std::size_t>(columns) * rows) {}

    std::span<Texel> row(int y) { return std::span(texels).subspan(static_cast<std::size_t>(y) * width, width); }
    std::span<const Texel> row(int y) const {
        return std::span(texels).subspan(static_cast<std::size_t>(y) * width, width);
    }
};

template <typename Texel>
std::span<float> floatsOf(std::span<Texel> texels) {
    return {reinterpret_cast<float*>(texels.data()), texels.size_bytes() / sizeof(float)};
}

/// Calls `body(y, scratch)` for each row, in parallel. The scratch row is the caller's alone during the call.
template <typename Texel, typename Body>
void forEachRow(int rows, int scratchWidth, const Body& body) {
    constexpr int rowsPerTask = 16;
    parallelFor((rows + rowsPerTask - 1) / rowsPerTask, [&](std::size_t task) {
        std::vector<Texel> scratch(scratchWidth);
        const int first = static_cast<int>(task) * rowsPerTask;
        for (int y = first; y < std::min(first + rowsPerTask, rows); ++y) {
            body(y, std::span(scratch));
        }
    });
}

/// Calls `body(x, y)` for each texel, in parallel.
template <typename Body>
void forEachTexel(int width, int height, const Body& body) {
    forEachRow<float>(height, 0, [&](int y, std::span<float>) {
        for (int x = 0; x < width; ++x) {
            body(x, y);
        }
    });
}

/// The share that source texels 2i, 2i + 1 and 2i + 2 have in texel i of a line of half the size, rounded down.
inline std::array<float, 3> halvingWeights(int index, int sourceSize) {
    if (sourceSize == 1) {
        return {1, 0, 0};
    }
    if (sourceSize % 2 == 0) {
        return {0.5F, 0.5F, 0};
    }
    const int size = sourceSize / 2;
    const auto share = [&](int parts) {
        return static_cast<float>(parts) / static_cast<float>(sourceSize);
    };
    return {share(size - index), share(size), share(index + 1)};
}

/// Adds `weight` times the halved `source` to `target`.
template <typename Texel>
void addHalvedRow(std::span<const Texel> source, float weight, std::span<Texel> target) {
    const auto width = static_cast<int>(source.size());
    if (width % 2 == 0) {
        for (int x = 0; x < width / 2; ++x) {
            target[x] += (source[2 * x] + source[2 * x + 1]) * (weight / 2);
        }
        return;
    }
    for (int x = 0; x < std::ssize(target); ++x) {
        const std::array<float, 3> weights = halvingWeights(x, width);
        for (int tap = 0; tap < std::min(width, 3); ++tap) {
            target[x] += source[2 * x + tap] * (weight * weights[tap]);
        }
    }
}

/// The next mip level of a source whose rows `readRow(y, row)` supplies. Each texel is the exact mean of the area it
/// covers, so that odd sizes neither shift nor lose anything.
template <typename Texel, typename ReadRow>
Raster<Texel> halve(int width, int height, const ReadRow& readRow) {
    Raster<Texel> half(std::max(width / 2, 1), std::max(height / 2, 1));
    forEachRow<Texel>(half.height, width, [&](int y, std::span<Texel> source) {
        const std::array<float, 3> weights = halvingWeights(y, height);
        for (int tap = 0; tap < 3 && weights[tap] > 0; ++tap) {
            readRow(2 * y + tap, source);
            addHalvedRow<Texel>(source, weights[tap], half.row(y));
        }
    });
    return half;
}

template <typename Texel>
Raster<Texel> halve(const Raster<Texel>& source) {
    return halve<Texel>(source.width, source.height,
                        [&](int y, std::span<Texel> row) { std::ranges::copy(source.row(y), row.begin()); });
}

} // namespace nacre
