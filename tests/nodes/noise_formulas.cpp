// The category Noise. Searches go wider than the shaders' do, and slopes are found numerically.
#include "tests/nodes/formula.h"

#include <algorithm>

namespace nacre::test {
namespace {

double quintic(double share) {
    return 6 * std::pow(share, 5) - 15 * std::pow(share, 4) + 10 * std::pow(share, 3);
}

double betweenCorners(dvec2 place, const std::function<double(dvec2 corner)>& valueFrom) {
    const dvec2 cell = glm::floor(place);
    const auto alongRow = [&](double row) {
        return std::lerp(valueFrom(cell + dvec2(0, row)), valueFrom(cell + dvec2(1, row)), quintic(place.x - cell.x));
    };
    return std::lerp(alongRow(0), alongRow(1), quintic(place.y - cell.y));
}

Values noise(const Sample& in) {
    const double scale = in.number("scale");
    const Grid grid(in, dvec2(scale));
    const auto height = [&](dvec2 place) {
        double sum = 0;
        for (int layer = 0; layer < in.number("detail"); ++layer) {
            const double frequency = std::exp2(layer);
            const double period = std::ceil(scale) * frequency;
            const double value = betweenCorners(place * frequency, [&](dvec2 corner) {
                const dvec2 dice =
                    cellDice({wrapped(corner.x, period), wrapped(corner.y, period)}, grid.seed * 8 + layer);
                return glm::dot(dice * 2.0 - 1.0, place * frequency - corner);
            });
            sum += grid.faded(value, 0, frequency) * saturate(in.number("detail") - layer) / frequency;
        }
        return sum;
    };
    return {saturate(0.5 + 0.7 * height(grid.place)), normalOf(slopeOf(height, grid.place) * in.number("bump"))};
}

Values fractalNoise(const Sample& in) {
    const Grid grid(in, in.pair("scale"));
    const Fractal fractal{in.option, in.number("detail"), in.number("roughness")};
    const auto height = [&](dvec2 uv) {
        return fractal.at(grid, uv);
    };
    return {height(in.uv), normalOf(slopeOf(height, in.uv) * in.number("bump") / std::max(grid.count.x, grid.count.y))};
}

Formula oneLayer(const std::string& style) {
    return {[style](const Sample& in) -> Values { return {Fractal{style}.at(Grid(in, in.pair("scale")), in.uv)}; }};
}

Values whiteNoise(const Sample& in) {
    const Grid grid(in, in.pair("scale"));
    const auto random = [&](int index) {
        return grid.faded(grid.dice(glm::floor(grid.place), index / 2)[index % 2], 0.5);
    };
    return {random(0), dvec3(random(1), random(2), random(3))};
}

struct Site {
    dvec2 cell;
    dvec2 point;
    double distance;
};

/// Nearest first.
std::vector<Site> sitesAround(const Grid& grid, const Sample& in) {
    const std::vector<dvec2> cells = grid.around(3);
    std::vector<Site> sites;
    sites.reserve(cells.size());
    for (const dvec2 cell : cells) {
        const dvec2 point = cell + glm::mix(dvec2(0.5), grid.dice(cell, 0), in.number("jitter"));
        const dvec2 away = glm::abs(point - grid.place);
        sites.push_back({cell, point,
                         in.option == "diamond"  ? away.x + away.y
                         : in.option == "square" ? std::max(away.x, away.y)
                                                 : std::hypot(away.x, away.y)});
    }
    std::ranges::sort(sites, {}, &Site::distance);
    return sites;
}

Values worley(const Sample& in) {
    static const std::map<std::string, dvec2> averages{
        {"round", {0.43, 0.27}}, {"diamond", {0.54, 0.34}}, {"square", {0.38, 0.24}}};
    const Grid grid(in, in.pair("scale"));
    const std::vector<Site> sites = sitesAround(grid, in);
    return {grid.faded(sites[0].distance, averages.at(in.option).x),
            grid.faded(sites[1].distance - sites[0].distance, averages.at(in.option).y),
            grid.faded(grid.dice(sites[0].cell, 1).x, 0.5)};
}

Values cracks(const Sample& in) {
    const Grid grid(in, in.pair("scale"));
    const std::vector<Site> sites = sitesAround(grid, in);
    double toBorder = 1;
    for (std::size_t index = 1; index < sites.size(); ++index) {
        toBorder = std::min(toBorder, (std::pow(sites[index].distance, 2) - std::pow(sites[0].distance, 2)) /
                                          (2 * glm::distance(sites[index].point, sites[0].point)));
    }
    const double width = in.number("width");
    return {grid.faded(overlap(toBorder, grid.pixel, -width / 2, width / 2), width * (2 - width)),
            grid.faded(2 * toBorder, 1.0 / 3), grid.faded(grid.dice(sites[0].cell, 1).x, 0.5)};
}

Values spots(const Sample& in) {
    const Grid grid(in, in.pair("scale"));
    const double largest = in.number("size") / 2;
    const double smallest = largest * (1 - in.number("variation"));
    double mask = 0;
    double height = 0;
    for (const dvec2 cell : grid.around(2)) {
        if (const dvec2 dice = grid.dice(cell, 1); dice.x < in.number("density")) {
            const double radius = std::lerp(largest, smallest, dice.y);
            const double away = glm::distance(grid.place, cell + grid.dice(cell, 0));
            mask = std::max(mask, overlap(away, grid.pixel, -100, radius) * saturate(2 * radius / grid.pixel));
            height = std::max(height, 1 - std::pow(away / radius, 2));
        }
    }
    const double area = in.number("density") * pi * (largest * largest + largest * smallest + smallest * smallest) / 3;
    return {grid.faded(mask, -std::expm1(-area), 1.5), grid.faded(height, -std::expm1(-area / 2), 1.5)};
}

Values scratches(const Sample& in) {
    const Grid grid(in, in.pair("scale"));
    const double layers = std::round(in.number("layers"));
    const double longest = 1.8 * in.number("reach");
    double mask = 0;
    for (int layer = 0; layer < layers; ++layer) {
        for (const dvec2 cell : grid.around(2)) {
            const dvec2 dice = grid.dice(cell, 2 * layer + 1);
            const double degrees = in.number("angle") + in.number("spread") * std::lerp(-90, 90, dice.x);
            const dvec2 local = turnedClockwise(grid.place - cell - grid.dice(cell, 2 * layer), degrees);
            const double length = std::lerp(longest / 2, longest, dice.y);
            const double width = in.number("width") * (1 - std::pow(2 * local.x / length, 2));
            mask = std::lerp(mask, 1, overlap(local.y, grid.pixel, -width / 2, width / 2));
        }
    }
    const double area = 2.0 / 3 * in.number("width") * 0.75 * longest;
    return {grid.faded(mask, -std::expm1(-layers * area), 2.5)};
}

double solidLayer(dvec3 place, double seed) {
    const auto slice = [&](double depth) {
        return betweenCorners(place, [&](dvec2 corner) {
            const dvec2 dice = cellDice(corner, depth + 1021 * seed);
            const double latitude = std::asin(2 * dice.y - 1);
            const dvec3 slope(turnedClockwise({std::cos(latitude), 0}, 360 * dice.x), std::sin(latitude));
            return glm::dot(slope, place - dvec3(corner, depth));
        });
    };
    return std::lerp(slice(std::floor(place.z)), slice(std::floor(place.z) + 1), quintic(wrapped(place.z)));
}

Values solidNoise(const Sample& in) {
    Grid grid(in, dvec2(0));
    for (const dvec3 step : {in.positionSteps[0], in.positionSteps[1]}) {
        const dvec3 blobs = step * in.triple("scale");
        grid.pixel = std::max({grid.pixel, std::hypot(blobs.x, blobs.y), std::hypot(blobs.z, blobs.y)});
    }
    const dvec3 place = in.position * in.triple("scale") + in.triple("offset");
    double sum = 0;
    double total = 0;
    for (int layer = 0; layer < in.number("detail"); ++layer) {
        const double weight = std::pow(in.number("roughness"), layer) * saturate(in.number("detail") - layer);
        sum += weight * grid.faded(solidLayer(place * std::exp2(layer), grid.seed * 8 + layer), 0, std::exp2(layer));
        total += weight;
    }
    return {saturate(0.5 + sum / total)};
}

} // namespace

double Fractal::at(const Grid& grid, dvec2 uv) const {
    constexpr double meanBillow = 0.29;
    double sum = 0;
    double total = 0;
    for (int layer = 0; layer < detail; ++layer) {
        const double frequency = std::exp2(layer);
        const dvec2 place = uv * grid.count * frequency + dvec2(6 * layer, 11 * layer) / 16.0;
        Grid finer = grid;
        finer.count = glm::ceil(grid.count) * frequency;
        const double value = betweenCorners(place, [&](dvec2 corner) {
            const double random = finer.dice(corner, firstStream + layer).x;
            return style == "value" ? 2 * random - 1
                                    : glm::dot(turnedClockwise({std::numbers::sqrt2, 0}, 360 * random), place - corner);
        });
        const double weight = std::pow(roughness, layer) * saturate(detail - layer);
        sum += weight * (style == "billows"  ? grid.faded(std::abs(value), meanBillow, frequency)
                         : style == "ridges" ? grid.faded(1 - std::abs(value), 1 - meanBillow, frequency)
                                             : grid.faded((value + 1) / 2, 0.5, frequency));
        total += weight;
    }
    return sum / total;
}

Formulas noiseFormulas() {
    // Solid noise measures its pixel from its neighbours, which must have the same scale.
    const Spans steady{{"scale", {dvec3(3, 5, 2), dvec3(3, 5, 2)}}};
    return {{"noise", {noise}},
            {"fractalNoise", {fractalNoise}},
            {"gradientNoise", oneLayer("clouds")},
            {"valueNoise", oneLayer("value")},
            {"whiteNoise", {whiteNoise, {{"scale", {1, 64}}}}},
            {"worley", {worley}},
            {"cracks", {cracks}},
            {"spots", {spots}},
            {"scratches", {scratches, {{"reach", {0.01, 1}}}}},
            {"solidNoise", {solidNoise, steady}}};
}

} // namespace nacre::test
