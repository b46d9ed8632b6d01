// What the viewport shows a material with. None of it is part of the material.
#pragma once

#include "core/setups/lighting.h"
#include "core/texture/recipe.h"

namespace nacre {

/// The part of the lighting that the sky and the panoramas each keep for themselves.
struct Surroundings {
    float backdropBlur = 0;
    float backdropBrightness = 1;
    float environmentStops = 0;
    Switched<Ground> ground;

    bool operator==(const Surroundings&) const = default;
};

struct ViewportSettings {
    std::string mesh = "ball"; ///< A built-in name or a file, like the environment.
    std::string environment = "studio";
    SurfaceView surfaceView = SurfaceView::Shaded;
    ToneMap toneMap = ToneMap::Neutral;
    std::string quality; ///< One of the project's tiers, or empty for full quality.
    float exposureStops = 0;
    std::optional<TextureFamily> textures; ///< Shows them as a pack of that family holds them.
    bool showsPbrCheck = false; ///< A heat map of values that no real material has, in place of `surfaceView`.
    Lighting lighting;
    bool keyLightFollowsMaterial = true; ///< Until the artist says, it is on for a material that needs a lamp.
    Effects effects;
    std::string inspection;                    ///< Unless empty, a view that is compiled in, in place of `surfaceView`.
    std::optional<float> automaticWetness = 0; ///< What the material last brought. None, once the artist sets another.
    std::optional<Surroundings> indoors;       ///< As they were when a panorama was last left for the sky.
    std::optional<Surroundings> outdoors;      ///< As they were when the sky was last left.

    std::string viewId() const { return inspection.empty() ? surfaceViewNames[surfaceView] : inspection; }
};

} // namespace nacre
