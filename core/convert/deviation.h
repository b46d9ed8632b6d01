// How far the light that a converted surface returns is from the original's, texel by texel.
#pragma once

#include "core/convert/input_texels.h"

namespace nacre {

/// Rounding to eight bits stays below this share of the light.
inline constexpr float exactWithin = 0.01F;

/// A texel's error is the largest change in any channel of its scattered or its mirrored light, as a share of what
/// arrives head on.
struct Deviation {
    double mean = 0;
    double largest = 0;
    double inexactNonMetal = 0; ///< The share of texels past `exactWithin` that are non-metal, but do not mirror 4%.
    double inexactMetal = 0;    ///< The share of the other texels past it.
};

Deviation measureDeviation(const ColorTexels& before, const ColorTexels& after);

/// A sentence for each cause of inexact texels.
std::vector<std::string> causesOf(const Deviation& deviation);

/// Such as "0.2% on average, 1.5% at most".
std::string summaryOf(const Deviation& deviation);

/// Such as "2.5%", "40%" or "under 0.1%".
std::string formatShare(double share);

} // namespace nacre
