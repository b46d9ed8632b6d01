// The category Vector.
#include "tests/nodes/formula.h"

#include <glm/gtc/quaternion.hpp>

namespace nacre::test {
namespace {

Values split(const Sample& in) {
    const dvec3 value = in.triple("value");
    return {value.x, value.y, value.z};
}

Values combine(const Sample& in) {
    const dvec3 joined(in.number("x"), in.number("y"), in.number("z"));
    return {joined, dvec2(joined), joined};
}

Values length(const Sample& in) {
    return {glm::length(in.triple("value"))};
}

Values distance(const Sample& in) {
    return {glm::distance(in.triple("a"), in.triple("b"))};
}

Values normalize(const Sample& in) {
    return {in.whole("value") / glm::length(in.triple("value"))};
}

Values dot(const Sample& in) {
    return {glm::dot(in.triple("a"), in.triple("b"))};
}

Values cross(const Sample& in) {
    return {glm::cross(in.triple("a"), in.triple("b"))};
}

Values reflect(const Sample& in) {
    const dvec3 normal = in.triple("normal");
    const dvec3 direction = in.triple("direction");
    return {direction - 2.0 * normal * glm::dot(direction, normal) / glm::dot(normal, normal)};
}

Values rotateVector(const Sample& in) {
    return {glm::angleAxis(glm::radians(in.number("angle")), glm::normalize(in.triple("axis"))) * in.triple("value")};
}

Values vectorAngle(const Sample& in) {
    const double angle = std::atan2(in.pair("value").y, in.pair("value").x);
    return {angle * 180 / pi, angle};
}

Values sphereMask(const Sample& in) {
    const double away = glm::distance(in.triple("value"), in.triple("center"));
    return {ease(ramp(1, in.number("hardness"), away / in.number("radius")))};
}

} // namespace

Formulas vectorFormulas() {
    return {{"split", {split}},
            {"combine", {combine}},
            {"length", {length}},
            {"distance", {distance}},
            {"normalize", {normalize}},
            {"dot", {dot}},
            {"cross", {cross}},
            {"reflect", {reflect}},
            {"rotateVector", {rotateVector}},
            {"vectorAngle", {vectorAngle}},
            {"sphereMask", {sphereMask}}};
}

} // namespace nacre::test
