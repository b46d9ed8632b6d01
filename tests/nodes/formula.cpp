#include "tests/nodes/formula.h"

#include <algorithm>
#include <array>
#include <complex>
#include <cstdint>

namespace nacre::test {

dvec4 perComponent(const Sample& sample, double (*function)(Component)) {
    return {function({&sample, 0}), function({&sample, 1}), function({&sample, 2}), function({&sample, 3})};
}

Formula componentwise(double (*function)(Component), Spans spans) {
    return {[function](const Sample& sample) -> Values { return {perComponent(sample, function)}; }, std::move(spans)};
}

const Formulas& allFormulas() {
    static const Formulas all = [] {
        Formulas merged;
        for (const auto category : {inputFormulas, noiseFormulas, patternFormulas, mathsFormulas, vectorFormulas,
                                    colorFormulas, uvFormulas, normalFormulas}) {
            merged.merge(category());
        }
        return merged;
    }();
    return all;
}

double saturate(double value) {
    return std::clamp(value, 0.0, 1.0);
}

double ramp(double from, double to, double value) {
    return saturate((value - from) / (to - from));
}

double ease(double share) {
    return 3 * std::pow(share, 2) - 2 * std::pow(share, 3);
}

double wrapped(double value, double period) {
    return value - period * std::floor(value / period);
}

dvec2 turnedClockwise(dvec2 point, double degrees) {
    const std::complex<double> turned = std::complex(point.x, point.y) * std::polar(1.0, glm::radians(degrees));
    return {turned.real(), turned.imag()};
}

double clockTurns(dvec2 direction) {
    return wrapped(std::atan2(direction.y, direction.x) / (2 * pi) + 0.25);
}

dvec2 slopeOf(const std::function<double(dvec2)>& height, dvec2 place) {
    constexpr double step = 1e-9;
    return dvec2(height(place + dvec2(step, 0)) - height(place - dvec2(step, 0)),
                 height(place + dvec2(0, step)) - height(place - dvec2(0, step))) /
           (2 * step);
}

dvec3 normalOf(dvec2 slope) {
    return glm::normalize(glm::cross(dvec3(1, 0, slope.x), dvec3(0, 1, -slope.y)));
}

dvec2 cellDice(dvec2 cell, double seed) {
    const auto start = [](double whole) {
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(whole)) * 1664525U + 1013904223U;
    };
    std::array words{start(cell.x), start(cell.y), start(seed)};
    for (int turn = 0; turn < 2; ++turn) {
        for (std::size_t index = 0; index < words.size(); ++index) {
            words[index] += words[(index + 1) % 3] * words[(index + 2) % 3];
        }
        for (std::uint32_t& word : words) {
            word ^= word >> 16U;
        }
    }
    return dvec2(words[0] >> 8U, words[1] >> 8U) / std::exp2(24);
}

Grid::Grid(const Sample& sample, dvec2 cells)
    : count(cells), seed(sample.inputs.contains("seed") ? std::floor(sample.number("seed")) : 0),
      place(sample.uv * count),
      pixel(std::max(glm::length(sample.steps[0] * count), glm::length(sample.steps[1] * count))) {}

dvec2 Grid::dice(dvec2 cell, int stream) const {
    constexpr double streamsPerSeed = 32;
    return cellDice({wrapped(cell.x, std::ceil(count.x)), wrapped(cell.y, std::ceil(count.y))},
                    seed * streamsPerSeed + stream);
}

double Grid::faded(double sharp, double average, double fineness) const {
    return std::lerp(sharp, average, ease(ramp(0.5, 1.4, pixel * fineness)));
}

std::vector<dvec2> Grid::around(int reach) const {
    std::vector<dvec2> cells;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            cells.push_back(glm::floor(place) + dvec2(column, row));
        }
    }
    return cells;
}

double overlap(double place, double pixel, double from, double to) {
    return std::max(std::min(place + pixel / 2, to) - std::max(place - pixel / 2, from), 0.0) / pixel;
}

} // namespace nacre::test
