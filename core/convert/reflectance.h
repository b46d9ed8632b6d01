// The colours of the two workflows, the light that each returns, and the way from one to the other. All are linear
// and within 0..1. The nodes toSpecGloss and toMetalRough do the same in a shader.
#pragma once

#include "core/base/luminance.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace nacre {

/// What every non-metal mirrors head on in metal-rough.
inline constexpr float coatReflectance = 0.04F;
/// The most that a real non-metal mirrors: all that rounds to sRGB 75.
inline constexpr float strongestCoat = 0.0713F;
/// A little over one level of sRGB, near those.
inline constexpr float coatNoise = 0.002F;

struct MetalColor {
    glm::vec3 baseColor{0};
    float metallic = 0;
};

struct SpecularColor {
    glm::vec3 diffuse{0};
    glm::vec3 specular{0};
};

/// The shares of head-on light that come back. Two surfaces with equal ones, and equal roughness, look the same.
struct Reflectance {
    glm::vec3 scattered{0};
    glm::vec3 mirrored{0};
};

inline Reflectance reflectanceOf(const MetalColor& color) {
    return {color.baseColor * ((1 - color.metallic) * (1 - coatReflectance)),
            glm::mix(glm::vec3(coatReflectance), color.baseColor, color.metallic)};
}

inline Reflectance reflectanceOf(const SpecularColor& color) {
    return {color.diffuse * (1 - largestOf(color.specular)), color.specular};
}

/// Always exact.
inline SpecularColor toSpecGloss(const MetalColor& color) {
    const auto [scattered, mirrored] = reflectanceOf(color);
    return {glm::min(scattered / std::max(1 - largestOf(mirrored), 1e-4F), 1.0F), mirrored};
}

/// Metallic divides the light between scattered and mirrored as before, on the mean of the channels, and the base
/// colour keeps each channel's sum of the two. What may be a non-metal stays one, unless that is clearly further off:
/// otherwise the noise of a specular map would turn into patches of metal.
inline MetalColor toMetalRough(const SpecularColor& color) {
    constexpr float coat = coatReflectance;
    const auto [scattered, mirrored] = reflectanceOf(color);
    // Eliminating the base colour from reflectanceOf leaves: coat m^2 + slope m + coat - meanMirrored = 0.
    const float meanMirrored = glm::dot(mirrored, glm::vec3(1 / 3.0F));
    const float slope = glm::dot(scattered, glm::vec3(1 / 3.0F)) / (1 - coat) + meanMirrored - 2 * coat;
    const float root = std::sqrt(std::max(slope * slope + 4 * coat * (meanMirrored - coat), 0.0F));
    const float metallic = std::clamp((root - slope) / (2 * coat), 0.0F, 1.0F);
    const float coated = coat * (1 - metallic);
    const MetalColor solved{glm::clamp((scattered + mirrored - coated) / (1 - coated), 0.0F, 1.0F), metallic};

    const float errorIfSolved = largestOf(glm::abs(reflectanceOf(solved).mirrored - mirrored));
    const float errorIfNonMetal = largestOf(glm::abs(coat - mirrored));
    const bool isNonMetal = largestOf(mirrored) <= strongestCoat && errorIfNonMetal <= errorIfSolved + coatNoise;
    return isNonMetal ? MetalColor{color.diffuse, 0} : solved;
}

} // namespace nacre
