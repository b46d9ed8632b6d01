// The category Normal.
#include "tests/nodes/formula.h"

#include <glm/gtc/quaternion.hpp>

namespace nacre::test {
namespace {

/// A height needs neighbours to have a slope, so this one is a ramp and not random.
const dvec2 heightIncline(7, -4);

dvec2 slopeUnder(dvec3 normal) {
    return dvec2(-normal.x, normal.y) / normal.z;
}

Values heightToNormal(const Sample& in) {
    return {normalOf(heightIncline * in.number("depth"))};
}

Values normalBlend(const Sample& in) {
    const dvec3 base = in.triple("base");
    const dvec3 detail = normalOf(slopeUnder(in.triple("detail")) * in.number("amount"));
    const dvec3 joined = in.option == "reoriented" ? glm::dquat(dvec3(0, 0, 1), base) * detail
                         : in.option == "whiteout" ? glm::normalize(dvec3(dvec2(base + detail), base.z * detail.z))
                                                   : normalOf(slopeUnder(base) + slopeUnder(detail));
    return {Value(joined, std::hypot(in.spread("base"), in.spread("detail") * in.number("amount")))};
}

Values normalStrength(const Sample& in) {
    const double strength = in.number("strength");
    return {Value(normalOf(slopeUnder(in.triple("normal")) * strength), std::abs(in.spread("normal") * strength))};
}

Values normalFlip(const Sample& in) {
    const dvec3 signs(in.flag("red") ? -1 : 1, in.flag("green") ? -1 : 1, 1);
    return {Value(in.triple("normal") * signs, in.spread("normal"))};
}

Values normalToWorld(const Sample& in) {
    return {glm::normalize(in.tangentToWorld * in.triple("normal"))};
}

Values worldToNormal(const Sample& in) {
    return {glm::normalize(glm::inverse(in.tangentToWorld) * in.triple("direction"))};
}

} // namespace

Formulas normalFormulas() {
    return {{"heightToNormal", {heightToNormal, {{"height", {dvec3(0), dvec3(0), heightIncline}}}}},
            {"normalBlend", {normalBlend}},
            {"normalStrength", {normalStrength}},
            {"normalFlip", {normalFlip}},
            {"normalToWorld", {normalToWorld}},
            {"worldToNormal", {worldToNormal}}};
}

} // namespace nacre::test
