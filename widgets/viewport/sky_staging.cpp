#include "widgets/viewport/sky_staging.h"

#include "core/setups/setups.h"
#include "widgets/viewport/shown_weather.h"

#include <algorithm>

namespace nacre {
namespace {

Surroundings surroundingsOf(const Lighting& lighting) {
    return {lighting.backdropBlur, lighting.backdropBrightness, lighting.environmentStops, lighting.ground};
}

/// For a side that has not been seen yet.
Surroundings usualSurroundings(bool outdoors, const Ground& ground) {
    Surroundings usual = outdoors ? Surroundings() : surroundingsOf(Lighting());
    usual.ground = {ground, outdoors};
    return usual;
}

} // namespace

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
    (outdoors ? wanted.indoors : wanted.outdoors) = surroundingsOf(before.lighting);
    const Surroundings entered =
        (outdoors ? wanted.outdoors : wanted.indoors).value_or(usualSurroundings(outdoors, lighting.ground.value));
    lighting.backdropBlur = entered.backdropBlur;
    lighting.backdropBrightness = entered.backdropBrightness;
    lighting.environmentStops = entered.environmentStops;
    lighting.ground = entered.ground;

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

ViewportSettings underPreset(const ViewportSettings& before, SkyPreset preset) {
    const Outdoors outdoors = outdoorsOf(preset);
    ViewportSettings settings = before;
    settings.environment = skyEnvironment;
    settings.lighting.sky = outdoors.sky;
    Weather& weather = settings.lighting.weather;
    const std::optional<SkyPreset> last = presetOf(before.lighting.sky);
    const bool isLastPresets = last && weather.wetness > 0 && outdoorsOf(*last).wetness == weather.wetness;
    const bool isAutomatic = isLastPresets || before.automaticWetness == weather.wetness;
    const float own = isAutomatic ? wettestAtRest : weather.wetness;
    weather.rain = outdoors.rain;
    weather.wetness = std::max(own, outdoors.wetness);
    settings.automaticWetness = isAutomatic && weather.wetness == own ? std::optional(own) : std::nullopt;
    return restaged(settings, before);
}

} // namespace nacre
