// The two tiles of Worley noise that all clouds are cut from. They are made on first use, and never change.
#pragma once

#include <cstdint>
#include <vector>

namespace nacre {

/// Each word holds four bytes, from the lowest: a texel, the next along X, and those two in the next row. So one fetch
/// serves a bilinear look-up.
struct CloudNoise {
    static constexpr int mapSide = 256;
    static constexpr int billowSide = 64;

    std::vector<std::int32_t> coverageMap; ///< A square, high where clouds form first.
    std::vector<std::int32_t> billows;     ///< A cube, low in the middle of a billow and high in the creases.
};

const CloudNoise& cloudNoise();

} // namespace nacre
