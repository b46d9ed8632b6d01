// How a scene is looked at.
#pragma once

#include "core/base/names.h"
#include "core/stage/effects.h"

#include <nacre/frame.h>

#include <glm/glm.hpp>

namespace nacre {

enum class ToneMap { Neutral, Aces, Agx, None };
inline constexpr Names<ToneMap, 4> toneMapNames{{"neutral", "aces", "agx", "none"}};

enum class Backdrop { Environment, Transparent };
inline constexpr Names<Backdrop, 2> backdropNames{{"env", "transparent"}};

inline constexpr Names<SurfaceView, 8> surfaceViewNames{
    {"shaded", "base-color", "specular", "emissive", "normal", "roughness", "metallic", "occlusion"}};

/// A white lamp at infinity, which adds to the environment.
struct KeyLight {
    glm::vec3 toLight{-0.64F, 0.6F, 0.48F}; ///< In world space, of any length but zero.
    float intensity = 3;                    ///< The irradiance on a surface that faces it.

    bool operator==(const KeyLight&) const = default;
};

/// An even haze, and a mist that thins with height.
struct Fog {
    glm::vec3 color{0.5F, 0.55F, 0.6F};
    float density = 0;     ///< Of the haze, per unit of distance.
    float mistDensity = 0; ///< At `mistLevel`.
    float mistLevel = 0;
    float mistFalloff = 4; ///< Per unit of height.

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
    std::optional<KeyLight> keyLight;
    bool shadows = false; ///< From the key light. Like the fog, they need a scene made with `keywordsFor` the view.
    std::optional<Fog> fog;
    Effects effects;
    Portion portion;

    bool operator==(const View&) const = default;
};

} // namespace nacre
