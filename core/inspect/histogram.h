// How an image's stored values are spread.
#pragma once

#include "core/texture/image.h"

#include <array>

namespace nacre {

struct ChannelHistogram {
    static constexpr std::size_t binCount = 256;

    std::array<std::uint64_t, binCount> counts{}; ///< An 8-bit value is its own bin. The outer bins take all beyond.
    double lowest = 0;
    double highest = 0;
    double mean = 0;
};

/// For red, green, blue and alpha, over 0 to 1. Values that are not finite are left out.
using Histogram = std::array<ChannelHistogram, 4>;

Histogram histogramOf(const Image& image);

} // namespace nacre
