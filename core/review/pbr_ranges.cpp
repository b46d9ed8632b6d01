#include "core/review/pbr_ranges.h"

#include "core/base/color.h"
#include "core/base/luminance.h"
#include "core/convert/reflectance.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// A bound takes in what rounds to its level.
constexpr float slackLevels = 0.45F;
constexpr float metallicMargin = 0.1F;
/// Two colours of eight bits may be rounded up by this much.
constexpr float roundingOfLight = 0.01F;

float fromLevel(float level) {
    return srgbToLinear((level - slackLevels) / 255);
}

float upToLevel(float level) {
    return srgbToLinear((level + slackLevels) / 255);
}

long levelOf(float linear) {
    return std::lround(255 * linearToSrgb(linear));
}

} // namespace

std::optional<PbrRanges> pbrRangesOf(const Material& material, const Schema& schema, PbrCheck check) {
    if (isAtWork(material, schema, "unlit")) {
        return std::nullopt;
    }
    const Workflow workflow = workflowOf(material);
    const bool isMetalRough = workflow == Workflow::MetalRough;
    // The colour of glass is what it lets through, and that may be everything.
    const bool isClear = isAtWork(material, schema, "transmission");
    return PbrRanges{.workflow = workflow,
                     .darkestColor = fromLevel(check == PbrCheck::Strict ? 50 : 30),
                     .brightestColor = upToLevel(isClear ? 255 : 240),
                     .darkestMetal = fromLevel(180),
                     .weakestNonMetal = isMetalRough ? 0 : fromLevel(40),
                     .strongestNonMetal = isMetalRough ? metallicMargin : upToLevel(75),
                     .weakestMetal = isMetalRough ? 1 - metallicMargin : fromLevel(180),
                     .mostLight = isMetalRough || isClear ? 2 : 1 + roundingOfLight};
}

std::optional<PbrFault> faultOfReflection(const glm::vec3& reflection, const PbrRanges& ranges) {
    const float strength = largestOf(reflection);
    if (strength < ranges.weakestNonMetal) {
        return PbrFault::WeakSpecular;
    }
    if (strength > ranges.strongestNonMetal && strength < ranges.weakestMetal) {
        return PbrFault::HalfMetal;
    }
    return std::nullopt;
}

std::optional<PbrFault> faultOfColor(const glm::vec3& color, const PbrRanges& ranges) {
    // A black diffuse is right for a metal.
    const bool isDark = ranges.workflow == Workflow::MetalRough && largestOf(color) < ranges.darkestColor;
    return isDark ? std::optional(PbrFault::DarkColor) : std::nullopt;
}

std::optional<PbrFault> faultOf(const glm::vec3& color, const glm::vec3& reflection, const PbrRanges& ranges) {
    if (const std::optional<PbrFault> fault = faultOfReflection(reflection, ranges)) {
        return fault;
    }
    const bool isMetal = largestOf(reflection) >= ranges.weakestMetal;
    if (!isMetal && largestOf(color) < ranges.darkestColor) {
        return PbrFault::DarkColor;
    }
    if (!isMetal && luminanceOf(color) > ranges.brightestColor) {
        return PbrFault::BrightColor;
    }
    if (isMetal && ranges.workflow == Workflow::MetalRough && largestOf(color) < ranges.darkestMetal) {
        return PbrFault::DarkMetal;
    }
    return largestOf(color + reflection) > ranges.mostLight ? std::optional(PbrFault::ExcessLight) : std::nullopt;
}

std::vector<PbrFault> possibleFaults(const PbrRanges& ranges) {
    using enum PbrFault;
    std::vector faults = ranges.workflow == Workflow::MetalRough
                             ? std::vector{DarkColor, BrightColor, DarkMetal, HalfMetal}
                             : std::vector{DarkColor, BrightColor, HalfMetal, WeakSpecular, ExcessLight};
    std::erase_if(faults, [&](PbrFault fault) {
        return ranges.brightestColor > 1 && (fault == BrightColor || fault == ExcessLight);
    });
    return faults;
}

FaultWords wordsFor(PbrFault fault, const PbrRanges& ranges) {
    switch (fault) {
    case PbrFault::DarkColor:
        return {"too dark for a non-metal", fmt::format("below sRGB {}", levelOf(ranges.darkestColor))};
    case PbrFault::BrightColor:
        return {"too bright for a non-metal", fmt::format("above sRGB {}", levelOf(ranges.brightestColor))};
    case PbrFault::DarkMetal:
        return {"too dark for a metal", fmt::format("below sRGB {}", levelOf(ranges.darkestMetal))};
    case PbrFault::HalfMetal:
        return {"neither metal nor non-metal",
                ranges.workflow == Workflow::MetalRough
                    ? fmt::format("metallic {:.1f} to {:.1f}", ranges.strongestNonMetal, ranges.weakestMetal)
                    : fmt::format("specular sRGB {} to {}", levelOf(ranges.strongestNonMetal) + 1,
                                  levelOf(ranges.weakestMetal) - 1)};
    case PbrFault::WeakSpecular:
        return {"too dull for a non-metal", fmt::format("specular below sRGB {}", levelOf(ranges.weakestNonMetal))};
    default:
        return {"brighter than its light", "diffuse plus specular above 1"};
    }
}

} // namespace nacre
