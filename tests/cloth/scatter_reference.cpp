#include "tests/cloth/scatter_reference.h"

#include "tests/glitter/word_dice.h"

#include <algorithm>
#include <cmath>

namespace nacre::test {
namespace {

/// Well beyond what the shaders search.
constexpr int reach = 3;

} // namespace

std::vector<Ornament> OrnamentRows::around(dvec2 uv) const {
    const dvec2 cells(columns, rows);
    const glm::ivec2 home(glm::floor(uv * cells));
    std::vector<Ornament> found;
    for (int row = home.y - reach; row <= home.y + reach; ++row) {
        for (int column = home.x - reach; column <= home.x + reach; ++column) {
            const dvec2 middle = dvec2(column + (row % 2 == 0 ? 0.5 : 1), row + 0.5) / cells;
            const auto key = static_cast<std::uint32_t>(wrapped(column, columns) + 65536 * wrapped(row, rows));
            std::uint32_t dice = scramble(~key);
            if (draw(dice, 1024) <= density(middle)) {
                found.push_back({middle, (uv - middle) * cells * dvec2(1, -std::sqrt(0.75)) / (size / 2), dice});
            }
        }
    }
    return found;
}

std::optional<Ornament> OrnamentRows::at(dvec2 uv) const {
    const std::vector<Ornament> near = around(uv);
    const auto first = std::ranges::find_if(near, [](const Ornament& one) { return glm::length(one.offset) < 1; });
    return first == near.end() ? std::nullopt : std::optional(*first);
}

double OrnamentRows::toOutline(dvec2 uv) const {
    double nearest = reach;
    for (const Ornament& ornament : around(uv)) {
        nearest = std::min(nearest, std::abs(glm::length(ornament.offset) - 1) * size / 2);
    }
    return nearest;
}

std::optional<dvec2> crownSlope(dvec2 offset, int facets, double table, double margin) {
    const auto slopeAt = [&](dvec2 place) {
        dvec2 slope(0);
        double deepest = 0;
        for (int index = 0; index < 2 * facets; ++index) {
            const bool isBezel = index % 2 == 1;
            const dvec2 outward(std::cos(pi * index / facets), std::sin(pi * index / facets));
            const double steepness = isBezel ? 0.8 : 0.42;
            const double depth = steepness * (glm::dot(place, outward) - table * (isBezel ? 1 : std::cos(pi / facets)));
            slope = depth > deepest ? outward * steepness : slope;
            deepest = std::max(deepest, depth);
        }
        return slope;
    };
    for (const dvec2 step : {dvec2(1, 1), dvec2(1, -1), dvec2(-1, 1), dvec2(-1, -1)}) {
        if (slopeAt(offset + step * margin) != slopeAt(offset)) {
            return std::nullopt;
        }
    }
    return slopeAt(offset);
}

void Marks::forEachNear(dvec2 uv, const std::function<void(dvec2, dvec2)>& visit) const {
    Sample sample;
    sample.uv = uv;
    sample.inputs["seed"] = dvec4(seed);
    const Grid grid(sample, dvec2(count));
    for (const dvec2 cell : grid.around(2)) {
        const dvec2 dice = grid.dice(cell, 0);
        const double turn = degrees + scatterDegrees * (2 * wrapped(dice.x * 8192) - 1);
        visit(turnedClockwise(grid.place - cell - dice, turn), glm::fract(dice * 64.0));
    }
}

} // namespace nacre::test
