// The values that the window and the command line accept for the effects.
#pragma once

namespace nacre {

struct EffectRange {
    float lowest = 0;
    float highest = 1;
};

inline constexpr EffectRange shareRange; ///< Of the bloom's two numbers, and the aperture.
inline constexpr EffectRange temporalStepsRange{2, 1024};
inline constexpr EffectRange occlusionRadiusRange{0.01F, 2};
inline constexpr EffectRange occlusionStrengthRange{0, 4};
inline constexpr EffectRange focusRange{1e-6F, 1e9F};

} // namespace nacre
