// The procedural sky as an artist sets it.
#pragma once

#include "core/sky/cloud_settings.h"

namespace nacre {

/// The environment that is made from SkySettings.
inline constexpr const char* skyEnvironment = "sky";

/// The day is an equinox, so the sun rises at 6 and sets at 18. The moon is full.
struct SkySettings {
    float hour = 14;            ///< By the sun, from 0 to 24.
    float latitudeDegrees = 40; ///< North of the equator.
    float haze = 0.2F;          ///< From 0, mountain air, to 1, a hazy summer's day.
    float northDegrees = 0;     ///< North lies along -Z, turned by this anticlockwise, seen from above.
    Clouds clouds;
    float cloudSeconds = 0; ///< How long the wind has blown.

    bool operator==(const SkySettings&) const = default;
};

} // namespace nacre
