// What the weather means for the material in the viewport.
#pragma once

#include "core/sky/weather.h"

namespace nacre {

inline constexpr const char* wetnessFeature = "wetness";
/// Above it, shaders/features/wetness.glsl moves with the time.
inline constexpr float wettestAtRest = 0.7F;

inline bool moves(const Weather& weather, bool materialGetsWet) {
    return weather.rain > 0 || weather.lightning || (materialGetsWet && weather.wetness > wettestAtRest);
}

} // namespace nacre
