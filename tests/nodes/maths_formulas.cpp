// The category Maths.
#include "tests/nodes/formula.h"

#include <algorithm>

namespace nacre::test {
namespace {

Values absolute(const Sample& in) {
    return {glm::abs(in.whole("value")), glm::sign(in.whole("value"))};
}

double power(Component in) {
    const double result = std::pow(in["value"], in["exponent"]);
    return std::isnan(result) ? 0 : result;
}

double logarithm(Component in) {
    return in["value"] > 0 && in->number("base") > 0 ? std::log(in["value"]) / std::log(in->number("base")) : 0;
}

double smoothJoin(Component in) {
    const double softness = in->number("softness");
    const double way = in->option == "higher" ? 1 : -1;
    const double share = ramp(-softness, softness, way * (in["a"] - in["b"]));
    return std::lerp(in["b"], in["a"], share) + way * softness * share * (1 - share);
}

double clamp(Component in) {
    return in["low"] > in["high"] ? in["high"] : std::clamp(in["value"], in["low"], in["high"]);
}

double remap(Component in) {
    const double share = (in["value"] - in["fromLow"]) / (in["fromHigh"] - in["fromLow"]);
    return std::lerp(in["toLow"], in["toHigh"], in->flag("clamped") ? saturate(share) : share);
}

double threshold(Component in) {
    const double reach = in->number("softness") / 2;
    return ease(ramp(in->number("level") - reach, in->number("level") + reach, in->number("value")));
}

Values heightBlend(const Sample& in) {
    // At the ends of the amount, the second layer lies wholly below or above the first, soft edge included.
    const double softness = in.number("softness");
    const double risen = in.number("heightB") + std::lerp(-1 - softness, 1 + softness, in.number("amount"));
    const double mask = ramp(in.number("heightA") - softness, in.number("heightA") + softness, risen);
    return {glm::mix(in.whole("a"), in.whole("b"), mask), mask};
}

double compare(Component in) {
    const bool holds = in->option == "greater" ? in["a"] > in["b"]
                       : in->option == "less"  ? in["a"] < in["b"]
                                               : std::abs(in["a"] - in["b"]) <= in->number("tolerance");
    return holds ? 1 : 0;
}

double rounded(Component in) {
    const double value = in["value"];
    return std::map<std::string, double>{{"nearest", std::round(value)},
                                         {"down", std::floor(value)},
                                         {"up", std::ceil(value)},
                                         {"zero", std::trunc(value)}}
        .at(in->option);
}

double modulo(Component in) {
    const double period = in["period"];
    return in->option == "wrap" ? wrapped(in["value"], period)
                                : std::copysign(std::remainder(in["value"], 2 * period), period);
}

double posterize(Component in) {
    const double levels = std::round(in->number("levels"));
    return saturate(std::floor(in["value"] * levels) / (levels - 1));
}

double trigonometry(Component in) {
    const double value = in["value"];
    const double ratio = std::clamp(value, -1.0, 1.0);
    return std::map<std::string, double>{{"sine", std::sin(value)},       {"cosine", std::cos(value)},
                                         {"tangent", std::tan(value)},    {"arcsine", std::asin(ratio)},
                                         {"arccosine", std::acos(ratio)}, {"arctangent", std::atan(value)}}
        .at(in->option);
}

Values randomNumbers(const Sample& in) {
    const auto dice = [&](double row) {
        return cellDice({std::floor(in.number("value") * 1024), row}, std::floor(in.number("seed")));
    };
    return {dice(0).x, dvec3(dice(0).y, dice(1))};
}

} // namespace

Formulas mathsFormulas() {
    const Span wide(-3, 3);
    const Spans one{{"value", wide}};
    const Spans two{{"a", wide}, {"b", wide}};
    return {
        {"mix", componentwise([](Component in) { return std::lerp(in["a"], in["b"], in->number("amount")); },
                              {{"amount", wide}})},
        {"add", componentwise([](Component in) { return in["a"] + in["b"]; }, two)},
        {"subtract", componentwise([](Component in) { return in["a"] - in["b"]; }, two)},
        {"multiply", componentwise([](Component in) { return in["a"] * in["b"]; }, two)},
        {"divide", componentwise([](Component in) { return in["a"] / in["b"]; }, two)},
        {"invert", componentwise([](Component in) { return 1 - in["value"]; }, one)},
        {"absolute", {absolute}},
        {"power", componentwise(power, {{"value", {-1, 3}}, {"exponent", wide}})},
        {"squareRoot", componentwise([](Component in) { return in["value"] < 0 ? 0 : std::sqrt(in["value"]); }, one)},
        {"exponential", componentwise([](Component in) { return std::exp(in["value"]); })},
        {"logarithm", componentwise(logarithm, {{"value", {-2, 16}}, {"base", {-1, 10}}})},
        {"minimum", componentwise([](Component in) { return std::min(in["a"], in["b"]); }, two)},
        {"maximum", componentwise([](Component in) { return std::max(in["a"], in["b"]); }, two)},
        {"smoothJoin", componentwise(smoothJoin)},
        {"clamp", componentwise(clamp)},
        {"remap", componentwise(remap)},
        {"smoothStep", componentwise([](Component in) { return ease(ramp(in["low"], in["high"], in["value"])); })},
        {"threshold", componentwise(threshold)},
        {"heightBlend", {heightBlend}},
        {"compare", componentwise(compare)},
        {"select", componentwise([](Component in) { return in[in->number("condition") < 0.5 ? "off" : "on"]; })},
        {"round", componentwise(rounded)},
        {"fraction", componentwise([](Component in) { return wrapped(in["value"]); })},
        {"modulo", componentwise(modulo, {{"period", wide}})},
        {"posterize", componentwise(posterize, {{"value", {-0.5, 1.5}}})},
        {"trigonometry", componentwise(trigonometry)},
        {"random", {randomNumbers, one}}};
}

} // namespace nacre::test
