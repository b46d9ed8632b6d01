// What else changes when the viewport goes under the sky, or leaves it.
#pragma once

#include "core/sky/sky_presets.h"
#include "widgets/viewport/viewport.h"

namespace nacre {

/// The one that has this sky, however long its clouds have drifted.
std::optional<SkyPreset> presetOf(SkySettings sky);

/// That of a new mesh, and of a reset. The usual one looks down, and would show none of a sky.
OrbitCamera restingCamera(const ViewportSettings& settings);

/// `wanted`, with the backdrop, the ground and a preset's rain set to suit, if it enters or leaves the sky.
ViewportSettings restaged(ViewportSettings wanted, const ViewportSettings& before);

} // namespace nacre
