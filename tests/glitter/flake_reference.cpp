#include "tests/glitter/flake_reference.h"

#include "tests/glitter/word_dice.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace nacre::test {
namespace {

double distanceFor(const std::string& shape, glm::dvec2 offset) {
    const glm::dvec2 sides = glm::abs(offset);
    if (shape == "square") {
        return std::max(sides.x, sides.y);
    }
    return shape == "diamond" ? sides.x + sides.y : glm::length(sides);
}

/// A frustum with a side `edgeWidth` wide, and the volume of a cylinder of `radius` and height 1.
double softCoverage(double distance, double radius, double edgeWidth) {
    const double foot = std::max(radius + edgeWidth / 2, edgeWidth);
    const double top = foot - edgeWidth;
    const double volume = (std::pow(foot, 3) - std::pow(top, 3)) / (3 * edgeWidth);
    return std::clamp((foot - distance) / edgeWidth, 0.0, 1.0) * radius * radius / volume;
}

glm::dvec3 colorOfHue(double turns) {
    const auto channel = [&](double peakTurns) {
        return std::clamp(2 - 6 * std::abs(std::remainder(turns - peakTurns, 1.0)), 0.0, 1.0);
    };
    return {channel(0), channel(1.0 / 3), channel(2.0 / 3)};
}

} // namespace

glm::dvec3 FlakePattern::colorAt(glm::dvec2 uv) const {
    const glm::dvec2 place = uv * glm::dvec2(count);
    glm::dvec3 color(1);
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell = glm::ivec2(glm::floor(place)) + glm::ivec2(neighbour % 3, neighbour / 3) - 1;
        const glm::uvec2 wrapped = (cell % count + count) % count;
        std::uint32_t word = scramble(~(wrapped.y * 65536 + wrapped.x));
        std::uint32_t hue = scramble(word) >> 24U;
        glm::dvec2 center = cell;
        center.x += draw(word, 256);
        center.y += draw(word, 256);
        const glm::dvec2 centerUv = center / glm::dvec2(count);
        if (draw(word, 1024) <= density(centerUv)) {
            const double radius = size(centerUv) / 2 * (1 - sizeVariation * draw(word, 64));
            const double coverage = softCoverage(distanceFor(shape, place - center), radius, edgeWidthCells);
            color = glm::mix(color, colorOfHue(draw(hue, 256)), coverage);
        }
    }
    return color;
}

} // namespace nacre::test
