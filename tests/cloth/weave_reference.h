// Woven cloth on the CPU, crossing by crossing, with no fading. Lengths are in crossings.
#pragma once

#include <glm/glm.hpp>

#include <functional>

namespace nacre::test {

struct WovenPixel {
    double warp = 0; ///< The share of the pixel that shows it.
    double weft = 0;
    double height = 0;
    glm::dvec2 slope{0};

    glm::dvec3 color(glm::dvec3 warpColor, glm::dvec3 weftColor) const;
};

struct Loom {
    std::function<bool(int column, int row)> isWarpUp;
    double width = 1;

    /// `pixel` is the size of a box around `place`.
    WovenPixel at(glm::dvec2 place, glm::dvec2 pixel) const;
};

} // namespace nacre::test
