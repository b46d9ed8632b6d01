// The ranges within which real materials lie, and the ways to be outside them. shaders/review/pbrCheck.glsl makes the
// same comparisons for each pixel, with these numbers.
#pragma once

#include "core/convert/surface_inputs.h"
#include "core/material/project_settings.h"

namespace nacre {

enum class PbrFault { DarkColor, BrightColor, DarkMetal, HalfMetal, WeakSpecular, ExcessLight };
inline constexpr Names<PbrFault, 6> pbrFaultNames{
    {"darkColor", "brightColor", "darkMetal", "halfMetal", "weakSpecular", "excessLight"}};

/// All are linear. Too bright goes by luminance and the rest by the brightest channel, so that no colour is at fault
/// for being saturated.
struct PbrRanges {
    Workflow workflow = Workflow::MetalRough;
    float darkestColor = 0;
    float brightestColor = 1;
    float darkestMetal = 0;
    float weakestNonMetal = 0;   ///< These three bound the metallic, or the specular.
    float strongestNonMetal = 0; ///< What lies between this and the next is neither.
    float weakestMetal = 1;
    float mostLight = 1; ///< Of diffuse plus specular, in any channel.
};

/// `material` has its parents resolved. An unlit one reflects nothing, and has none.
std::optional<PbrRanges> pbrRangesOf(const Material& material, const Schema& schema, PbrCheck check);

/// What is wrong with a metallic or a specular, whatever the colour.
std::optional<PbrFault> faultOfReflection(const glm::vec3& reflection, const PbrRanges& ranges);
/// What is wrong with a base colour or a diffuse, whatever the reflection.
std::optional<PbrFault> faultOfColor(const glm::vec3& color, const PbrRanges& ranges);
/// The first thing that is wrong with the two together.
std::optional<PbrFault> faultOf(const glm::vec3& color, const glm::vec3& reflection, const PbrRanges& ranges);

/// Those that a surface can have within these ranges.
std::vector<PbrFault> possibleFaults(const PbrRanges& ranges);

struct FaultWords {
    std::string fault; ///< Such as "too dark for a non-metal".
    std::string range; ///< Such as "below sRGB 30".
};

FaultWords wordsFor(PbrFault fault, const PbrRanges& ranges);

} // namespace nacre
