// The category UV. Only places are given here, so the shaders' Jacobians are held against numerical ones.
#include "tests/nodes/formula.h"

namespace nacre::test {
namespace {

/// To turn a picture one way, its coordinates turn the other.
Values transformUv(const Sample& in) {
    const dvec2 pivot = in.pair("pivot");
    return {turnedClockwise((in.uv - pivot) * in.pair("tiling"), -in.number("rotation")) + pivot + in.pair("offset")};
}

Values scrollUv(const Sample& in) {
    return {in.uv - in.pair("speed") * in.seconds};
}

Values repeatUv(const Sample& in) {
    const Grid grid(in, in.pair("count"));
    const dvec2 place = grid.place + dvec2(wrapped(grid.place.y, 2) < 1 ? 0 : in.number("stagger"), 0);
    const dvec2 dice = grid.dice(glm::floor(place), 1);
    const double degrees = std::lerp(in.number("turn"), -in.number("turn"), dice.x);
    return {0.5 + turnedClockwise(glm::fract(place) - 0.5, degrees) / std::lerp(1, 1 - in.number("shrink"), dice.y),
            grid.faded(grid.dice(glm::floor(place), 0).x, 0.5)};
}

Values mirrorUv(const Sample& in) {
    const dvec2 mirrored = in.pair("center") - glm::abs(in.uv - in.pair("center"));
    return {dvec2(in.flag("across") ? mirrored.x : in.uv.x, in.flag("down") ? mirrored.y : in.uv.y)};
}

Values kaleidoscope(const Sample& in) {
    const dvec2 away = in.uv - in.pair("center");
    const double turns = std::abs(std::remainder(clockTurns(away), 1 / std::round(in.number("segments"))));
    return {in.pair("center") + turnedClockwise({0, -glm::length(away)}, 360 * turns)};
}

Values polarUv(const Sample& in) {
    const dvec2 away = in.uv - in.pair("center");
    return {dvec2(clockTurns(away), glm::length(away) / 0.5) * in.pair("tiling")};
}

Values twirlUv(const Sample& in) {
    const dvec2 away = in.uv - in.pair("center");
    const double share = std::pow(ramp(in.number("radius"), 0, glm::length(away)), 2);
    return {in.pair("center") + turnedClockwise(away, -in.number("angle") * share)};
}

Values warpUv(const Sample& in) {
    return {in.uv + (in.pair("push") - 0.5) * in.pair("strength")};
}

Values noiseWarp(const Sample& in) {
    const auto push = [&](int stream) {
        return Fractal{"clouds", in.number("detail"), 0.5, stream}.at(Grid(in, in.pair("scale")), in.uv) - 0.5;
    };
    return {in.uv + in.number("strength") * dvec2(push(8), push(16))};
}

Values flipbook(const Sample& in) {
    const dvec2 sheet = glm::round(in.pair("sheet"));
    const auto frame = static_cast<int>(wrapped(std::floor(in.number("index")), sheet.x * sheet.y));
    const glm::ivec2 cell(frame % static_cast<int>(sheet.x), frame / static_cast<int>(sheet.x));
    return {(dvec2(cell) + glm::fract(in.uv)) / sheet};
}

/// Seen from outside, U runs to the right and V down. The top and the bottom both have X to the right.
Values triplanarUv(const Sample& in) {
    const dvec3 normal = glm::normalize(in.tangentToWorld[2]);
    const dvec3 side = glm::sign(normal);
    const auto seenFrom = [&](dvec3 outside, dvec3 up) {
        return in.number("scale") * dvec2(glm::dot(in.position, glm::cross(up, outside)), -glm::dot(in.position, up));
    };
    const dvec3 weights = glm::pow(glm::abs(normal), dvec3(in.number("sharpness")));
    return {seenFrom({side.x, 0, 0}, {0, 1, 0}), seenFrom({0, side.y, 0}, {0, 0, -side.y}),
            seenFrom({0, 0, side.z}, {0, 1, 0}), weights / glm::dot(weights, dvec3(1))};
}

} // namespace

Formulas uvFormulas() {
    return {{"transformUv", {transformUv}},
            {"scrollUv", {scrollUv}},
            {"repeatUv", {repeatUv}},
            {"mirrorUv", {mirrorUv}},
            {"kaleidoscope", {kaleidoscope}},
            {"polarUv", {polarUv}},
            {"twirlUv", {twirlUv, {{"uv", {0, 1}}}}},
            {"warpUv", {warpUv}},
            {"noiseWarp", {noiseWarp}},
            {"flipbook", {flipbook, {{"index", {-64, 300}}}}},
            {"triplanarUv", {triplanarUv}}};
}

} // namespace nacre::test
