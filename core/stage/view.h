// How a scene is looked at.
#pragma once

#include "core/base/names.h"
#include "core/sky/weather.h"
#include "core/stage/effects.h"
#include "core/stage/lamp.h"

#include <nacre/frame.h>

#include <glm/glm.hpp>

namespace nacre {

enum class ToneMap { Neutral, Aces, Agx, None };
inline constexpr Names<ToneMap, 4> toneMapNames{{"neutral", "aces", "agx", "none"}};

enum class Backdrop { Environment, Transparent };
inline constexpr Names<Backdrop, 2> backdropNames{{"env", "transparent"}};

inline constexpr Names<SurfaceView, 8> surfaceViewNames{
    {"shaded", "base-color", "specular", "emissive", "normal", "roughness", "metallic", "occlusion"}};

/// An even haze, and a mist that thins with height.
struct Fog {
    std::optional<glm::vec3> color; ///< Unless given: a sky's, or else a light grey.
    float density = 0;              ///< Of the haze, per unit of distance.
    float mistDensity = 0;          ///< At `mistLevel`.
    float mistLevel = 0;
    float mistFalloff = 4; ///< Per unit of height.
    bool inRadii = false;  ///< Whether the unit of `density` is the mesh's radius.

    bool operator==(const Fog&) const = default;
};

struct View {
    glm::ivec2 size{1024, 1024};
    std::optional<glm::vec3> eye;    ///< Unless given: along +Z from the target, far enough to see the whole mesh.
    std::optional<glm::vec3> target; ///< Unless given: the mesh's centre.
    float fovDegrees = 45;           ///< Vertical.
    float timeSeconds = 0;
    float exposureStops = 0;
    float environmentTurnDegrees = 0; ///< Anticlockwise, seen from above.
    ToneMap toneMap = ToneMap::Neutral;
    SurfaceView surfaceView = SurfaceView::Shaded;
    Backdrop backdrop = Backdrop::Environment;
    float backdropBlur = 0; ///< As a roughness.
    float backdropBrightness = 1;
    std::optional<Lamp> keyLight;
    bool shadows = false; ///< From the key light. Like the fog, they need a scene made with `keywordsFor` the view.
    std::optional<Fog> fog;
    Effects effects;
    Portion portion;
    std::optional<Lamp> fillLight;
    std::optional<Lamp> rimLight;
    std::optional<Ground> ground;
    float environmentStops = 0; ///< Brightens the environment, but not the lamps.
    Weather weather;
    std::optional<float> cloudSeconds; ///< Slides a sky's clouds on from the moment that they were marched for.

    std::optional<Lamp>& lamp(LampRole role) { return this->*lampOf(role); }
    const std::optional<Lamp>& lamp(LampRole role) const { return this->*lampOf(role); }
    static std::optional<Lamp> View::* lampOf(LampRole role) {
        return std::array{&View::keyLight, &View::fillLight, &View::rimLight}[static_cast<std::size_t>(role)];
    }

    bool operator==(const View&) const = default;
};

} // namespace nacre
