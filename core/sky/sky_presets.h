// Five skies to check an outdoor material under, each with its weather.
#pragma once

#include "core/base/names.h"
#include "core/sky/sky_settings.h"
#include "core/sky/weather.h"

namespace nacre {

enum class SkyPreset { ClearNoon, GoldenHour, Overcast, Storm, Night };
inline constexpr Names<SkyPreset, 5> skyPresetNames{{"clear-noon", "golden-hour", "overcast", "storm", "night"}};

struct Outdoors {
    SkySettings sky;
    float wetness = 0;
    float rain = 0;

    /// The rest of it stays, lightning included.
    void applyTo(Weather& weather) const {
        weather.wetness = wetness;
        weather.rain = rain;
    }
};

Outdoors outdoorsOf(SkyPreset preset);

} // namespace nacre
