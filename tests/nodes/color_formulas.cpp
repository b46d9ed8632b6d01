// The category Colour.
#include "tests/nodes/formula.h"

#include <algorithm>
#include <array>

namespace nacre::test {
namespace {

double luminance(dvec3 color) {
    return 0.2126 * color.r + 0.7152 * color.g + 0.0722 * color.b;
}

double lowest(dvec3 color) {
    return std::min({color.r, color.g, color.b});
}

double highest(dvec3 color) {
    return std::max({color.r, color.g, color.b});
}

double screen(double base, double top) {
    return 1 - (1 - base) * (1 - top);
}

double dodge(double base, double top) {
    return std::min(1.0, base / (1 - top));
}

double burn(double base, double top) {
    return std::max(0.0, (base + top - 1) / top);
}

double hardLight(double under, double light) {
    return light <= 0.5 ? under * 2 * light : screen(under, 2 * light - 1);
}

double softLight(double base, double top) {
    const double lightest = base <= 0.25 ? 16 * std::pow(base, 3) - 12 * base * base + 4 * base : std::sqrt(base);
    return top <= 0.5 ? std::lerp(base * base, base, 2 * top) : std::lerp(base, lightest, 2 * top - 1);
}

double blendChannel(Component in) {
    const double base = in["base"];
    const double top = in["top"];
    const bool isDark = top <= 0.5;
    const std::initializer_list<std::pair<std::string_view, double>> results{
        {"normal", top},
        {"darken", std::min(base, top)},
        {"multiply", base * top},
        {"colorBurn", burn(base, top)},
        {"linearBurn", saturate(base - (1 - top))},
        {"lighten", std::max(base, top)},
        {"screen", screen(base, top)},
        {"colorDodge", dodge(base, top)},
        {"add", base + top},
        {"overlay", hardLight(top, base)},
        {"softLight", softLight(base, top)},
        {"hardLight", hardLight(base, top)},
        {"vividLight", isDark ? burn(base, 2 * top) : dodge(base, 2 * top - 1)},
        {"linearLight", std::max(base + 2 * (top - 0.5), 0.0)},
        {"pinLight", isDark ? std::min(base, 2 * top) : std::max(base, 2 * top - 1)},
        {"hardMix", top < 1 - base ? 0 : 1},
        {"difference", std::max(base, top) - std::min(base, top)},
        {"exclusion", base * (1 - top) + top * (1 - base)},
        {"subtract", saturate(base - top)},
        {"divide", base / top}};
    const auto* found = std::ranges::find(results, in->option, &std::pair<std::string_view, double>::first);
    return found == results.end() ? std::nan("") : found->second;
}

dvec3 withLuminance(dvec3 color, double wanted) {
    color += wanted - luminance(color);
    if (lowest(color) < 0) {
        color = wanted + (color - wanted) * wanted / (wanted - lowest(color));
    }
    if (highest(color) > 1) {
        color = wanted + (color - wanted) * (1 - wanted) / (highest(color) - wanted);
    }
    return color;
}

dvec3 withSaturationOf(dvec3 color, dvec3 other) {
    return (color - lowest(color)) / (highest(color) - lowest(color)) * (highest(other) - lowest(other));
}

dvec3 blended(const Sample& in) {
    const dvec3 base = in.triple("base");
    const dvec3 top = in.triple("top");
    const std::map<std::string_view, dvec3> wholeColors{
        {"darkerColor", std::ranges::min(base, top, {}, luminance)},
        {"lighterColor", std::ranges::max(base, top, {}, luminance)},
        {"hue", withLuminance(withSaturationOf(top, base), luminance(base))},
        {"saturation", withLuminance(withSaturationOf(base, top), luminance(base))},
        {"color", withLuminance(top, luminance(base))},
        {"luminosity", withLuminance(base, luminance(top))}};
    return wholeColors.contains(in.option) ? wholeColors.at(in.option) : dvec3(perComponent(in, blendChannel));
}

Values blend(const Sample& in) {
    return {glm::mix(in.triple("base"), blended(in), in.number("opacity"))};
}

double levels(Component in) {
    const double share = ramp(in["inBlack"], in["inWhite"], in["value"]);
    return std::lerp(in["outBlack"], in["outWhite"], std::pow(share, 1 / std::max(in["gamma"], 0.01)));
}

double contrast(Component in) {
    return std::max(std::lerp(in->number("pivot"), in["value"], in->number("contrast")) + in->number("brightness"),
                    0.0);
}

/// By walking around the six corners of the colour wheel.
dvec3 fromHsv(double hue, double saturation, double value) {
    static const std::array<dvec3, 7> wheel{
        {{1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 1, 1}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}}};
    const double sixths = 6 * wrapped(hue);
    const auto corner = static_cast<std::size_t>(sixths);
    const dvec3 pure = glm::mix(wheel.at(corner), wheel.at(corner + 1), wrapped(sixths));
    return value * (1.0 - saturate(saturation) * (1.0 - pure));
}

/// The hue is the angle on a hexagon: in each sixth, the middle channel rises or falls evenly.
dvec3 toHsv(dvec3 color) {
    const double middle =
        ramp(lowest(color), highest(color), color.r + color.g + color.b - lowest(color) - highest(color));
    const double angle = std::atan2(std::numbers::sqrt3 * (color.g - color.b), 2 * color.r - color.g - color.b);
    const double sixth = std::floor(6 * wrapped(angle / (2 * pi)));
    return {(sixth + (wrapped(sixth, 2) == 0 ? middle : 1 - middle)) / 6, 1 - lowest(color) / highest(color),
            highest(color)};
}

Values hueSaturation(const Sample& in) {
    const dvec3 hsv = toHsv(in.triple("color"));
    return {fromHsv(hsv.x + in.number("hue") / 360, hsv.y * in.number("saturation"), hsv.z * in.number("value"))};
}

Values greyscale(const Sample& in) {
    const dvec3 color = in.triple("color");
    return {std::map<std::string, double>{{"luminance", luminance(color)},
                                          {"average", glm::dot(color, dvec3(1.0 / 3))},
                                          {"brightest", highest(color)},
                                          {"darkest", lowest(color)}}
                .at(in.option)};
}

Values splitHsv(const Sample& in) {
    const dvec3 hsv = toHsv(in.triple("color"));
    return {hsv.x, hsv.y, hsv.z};
}

Values combineHsv(const Sample& in) {
    return {fromHsv(in.number("hue"), in.number("saturation"), in.number("value"))};
}

Values colorMask(const Sample& in) {
    const double tolerance = in.number("tolerance");
    return {ramp(tolerance + in.number("softness"), tolerance, glm::distance(in.triple("color"), in.triple("key")))};
}

double colorSpace(Component in) {
    const double value = in["color"];
    if (in->option == "toSrgb") {
        return value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    }
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

/// The fit of Wyman, Sloan and Shirley 2013, "Simple Analytic Approximations to the CIE XYZ Color Matching Functions".
dvec3 observer(double nanometres) {
    const auto lobe = [&](double peak, double below, double above) {
        return std::exp(-std::pow((nanometres - peak) / (nanometres < peak ? below : above), 2) / 2);
    };
    return {1.056 * lobe(599.8, 37.9, 31.0) + 0.362 * lobe(442.0, 16.0, 26.7) - 0.065 * lobe(501.1, 20.4, 26.2),
            0.821 * lobe(568.8, 46.9, 40.5) + 0.286 * lobe(530.9, 16.3, 31.1),
            1.217 * lobe(437.0, 11.8, 36.0) + 0.681 * lobe(459.0, 26.0, 13.8)};
}

/// Planck's law, summed over the spectrum.
Values blackbody(const Sample& in) {
    constexpr double secondRadiationConstant = 1.4388e7; // In nanometre kelvins.
    dvec3 xyz(0);
    for (int nanometres = 380; nanometres <= 780; nanometres += 5) {
        xyz += observer(nanometres) / std::pow(nanometres, 5) /
               std::expm1(secondRadiationConstant / (nanometres * in.number("kelvin")));
    }
    // From the chromaticities of BT.709's primaries and white.
    const glm::dmat3 toPrimaries = glm::inverse(glm::dmat3(0.64, 0.33, 0.03, 0.3, 0.6, 0.1, 0.15, 0.06, 0.79));
    const dvec3 color = glm::max(toPrimaries * xyz / (toPrimaries * dvec3(0.3127, 0.329, 0.3583)), 0.0);
    return {color / highest(color)};
}

} // namespace

Formulas colorFormulas() {
    constexpr double errorOfBothFits = 0.02;
    return {{"blend", {blend}},
            {"levels", componentwise(levels)},
            {"contrast", componentwise(contrast)},
            {"hueSaturation", {hueSaturation}},
            {"greyscale", {greyscale}},
            {"splitHsv", {splitHsv}},
            {"combineHsv", {combineHsv, {{"hue", {-1, 2}}}}},
            {"colorMask", {colorMask}},
            {"colorSpace", componentwise(colorSpace)},
            {"blackbody", {blackbody, {}, errorOfBothFits}}};
}

} // namespace nacre::test
