// The categories Input and Texture.
#include "tests/nodes/formula.h"

namespace nacre::test {
namespace {

Formula passing(const std::string& id) {
    return {[id](const Sample& in) -> Values { return {in.whole(id)}; }};
}

dvec3 bumpedNormal(const Sample& in) {
    return glm::normalize(in.tangentToWorld * in.triple("normal"));
}

/// The rig derives the later UV sets and the vertex colour from the first set.
Values uvSet(const Sample& in) {
    const double set = in.option.back() - '0';
    return {(in.meshUv * (set + 1) - set) * in.pair("tiling") + in.pair("offset")};
}

Values vertexColor(const Sample& in) {
    return {dvec3(in.meshUv, 1 - in.meshUv.y), in.meshUv.x * in.meshUv.y};
}

Values worldPosition(const Sample& in) {
    return {in.position, in.position.y};
}

Values meshNormal(const Sample& in) {
    const glm::dmat3& axes = in.tangentToWorld;
    return {glm::normalize(axes[2]), glm::normalize(axes[0]), glm::normalize(axes[1])};
}

Values camera(const Sample& in) {
    return {in.toEye, glm::length(in.eye - in.position)};
}

Values fresnel(const Sample& in) {
    return {std::pow(1 - std::abs(glm::dot(bumpedNormal(in), in.toEye)), in.number("power"))};
}

Values facing(const Sample& in) {
    const dvec3 normal = bumpedNormal(in);
    const dvec3 direction = in.triple("direction");
    const double lean = std::atan2(glm::length(glm::cross(normal, direction)), glm::dot(normal, direction));
    return {ease(saturate(0.5 + (in.number("angle") - glm::degrees(lean)) / in.number("softness")))};
}

/// The rig looks at the front.
Values backFace(const Sample& /*in*/) {
    return {0.0};
}

Values clock(const Sample& in) {
    const double time = in.seconds * in.number("speed");
    return {time, wrapped(time), std::pow(std::sin(pi * time), 2)};
}

Values triplanarBlend(const Sample& in) {
    const dvec3 weights = in.triple("weights");
    return {glm::dmat3x4(in.whole("x"), in.whole("y"), in.whole("z")) * weights / glm::dot(weights, dvec3(1))};
}

} // namespace

Formulas inputFormulas() {
    return {{"number", passing("value")},
            {"vector2", passing("value")},
            {"vector3", passing("value")},
            {"color", passing("color")},
            {"uv", {uvSet}},
            {"vertexColor", {vertexColor}},
            {"worldPosition", {worldPosition}},
            {"meshNormal", {meshNormal}},
            {"camera", {camera}},
            {"fresnel", {fresnel}},
            {"facing", {facing, {{"softness", {20, 90}}}, 2e-3}}, // GPUs approximate the arccosine.
            {"backFace", {backFace}},
            {"time", {clock}},
            {"image", passing("image")},
            {"normalImage", passing("map")},
            {"triplanarBlend", {triplanarBlend}}};
}

} // namespace nacre::test
