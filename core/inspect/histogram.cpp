#include "core/inspect/histogram.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nacre {

Histogram histogramOf(const Image& image) {
    constexpr double lastBin = ChannelHistogram::binCount - 1;
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Histogram histogram;
    histogram.fill({.lowest = infinity, .highest = -infinity});
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const glm::dvec4 texel = image.at(x, y);
            for (int index = 0; ChannelHistogram& channel : histogram) {
                if (const double value = texel[index++]; std::isfinite(value)) {
                    const double bin = std::clamp(value * ChannelHistogram::binCount, 0.0, lastBin);
                    ++channel.counts[static_cast<std::size_t>(bin)];
                    channel.lowest = std::min(channel.lowest, value);
                    channel.highest = std::max(channel.highest, value);
                    channel.mean += value;
                }
            }
        }
    }
    for (ChannelHistogram& channel : histogram) {
        if (const std::uint64_t count = std::reduce(channel.counts.begin(), channel.counts.end()); count > 0) {
            channel.mean /= static_cast<double>(count);
        } else {
            channel = {};
        }
    }
    return histogram;
}

} // namespace nacre
