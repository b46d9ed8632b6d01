#include "widgets/viewport/sky_staging.h"

#include "core/setups/setups.h"
#include "widgets/viewport/shown_weather.h"

#include <algorithm>

namespace nacre {

std::optional<SkyPreset> presetOf(SkySettings sky) {
    sky.cloudSeconds = 0;
    for (const SkyPreset preset : skyPresetNames.values()) {
        if (outdoorsOf(preset).sky == sky) {
            return preset;
        }
    }
    return std::nullopt;
}

OrbitCamera restingCamera(const ViewportSettings& settings) {
    return settings.environment == skyEnvironment ? builtInSetups().cameras.at("horizon") : OrbitCamera();
}

ViewportSettings restaged(ViewportSettings wanted, const ViewportSettings& before) {
    const bool outdoors = wanted.environment == skyEnvironment;
    if (outdoors == (before.environment == skyEnvironment)) {
        return wanted;
    }
    Lighting& lighting = wanted.lighting;
    lighting.backdropBlur = outdoors ? 0 : Lighting::softBackdropBlur;
    lighting.backdropBrightness = outdoors ? 1 : Lighting::softBackdropBrightness;
    lighting.environmentStops = 0;
    lighting.ground.on = outdoors;

    // Rain that the artist has set stays.
    const std::optional<SkyPreset> preset = presetOf(lighting.sky);
    const Outdoors own = preset ? outdoorsOf(*preset) : Outdoors();
    Weather& weather = lighting.weather;
    if (own.rain > 0 && outdoors && weather.rain == 0) {
        own.applyTo(weather);
    } else if (own.rain > 0 && !outdoors && weather.rain == own.rain) {
        weather.rain = 0;
        weather.wetness = std::min(weather.wetness, wettestAtRest);
    }
    return wanted;
}

} // namespace nacre
