// All that an artist sets about the light, including what is switched off.
#pragma once

#include "core/sky/sky_settings.h"
#include "core/stage/view.h"

namespace nacre {

template <typename Value>
struct Switched {
    Value value;
    bool on = false;

    std::optional<Value> ifOn() const { return on ? std::optional(value) : std::nullopt; }
    bool operator==(const Switched&) const = default;
};

/// A direction as an artist gives it.
struct Bearing {
    float azimuthDegrees = 0; ///< From +Z, the front, toward +X.
    float elevationDegrees = 0;

    static Bearing of(const glm::vec3& direction);
    glm::vec3 direction() const;
};

struct Lighting {
    static constexpr float softBackdropBlur = 0.45F;
    static constexpr float softBackdropBrightness = 0.65F;

    std::array<Switched<Lamp>, 3> lamps{
        {{Lamp{}}, {Lamp{Bearing{65, 10}.direction(), 0.8F}}, {Lamp{Bearing{150, 30}.direction(), 5}}}};
    bool shadows = false; ///< From the key light, while that is on.
    Switched<Ground> ground;
    float environmentTurnDegrees = 0;
    float environmentStops = 0;
    float backdropBlur = softBackdropBlur;
    float backdropBrightness = softBackdropBrightness;
    Weather weather;
    SkySettings sky;        ///< Where the environment is the sky.
    bool sunShadows = true; ///< From a sky's sun, while the key light is off.
    float fogDensity = 0;   ///< Per radius of the mesh.

    Switched<Lamp>& lamp(LampRole role) { return lamps[static_cast<std::size_t>(role)]; }
    const Switched<Lamp>& lamp(LampRole role) const { return lamps[static_cast<std::size_t>(role)]; }
    void applyTo(View& view, bool underSky = false) const;

    bool operator==(const Lighting&) const = default;
};

} // namespace nacre
