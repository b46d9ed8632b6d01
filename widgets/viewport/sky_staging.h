// What else changes when the viewport goes under the sky, or leaves it.
#pragma once

#include "core/sky/sky_presets.h"
#include "core/stage/orbit_camera.h"
#include "widgets/viewport/viewport_settings.h"

namespace nacre {

/// The one that has this sky, however long its clouds have drifted.
std::optional<SkyPreset> presetOf(SkySettings sky);

/// That of a new mesh, and of a reset. The usual one looks down, and would show none of a sky.
OrbitCamera restingCamera(const ViewportSettings& settings);

/// If `wanted` enters or leaves the sky, it gets the backdrop and the ground that it last had on that side, and a
/// preset's rain starts or stops.
ViewportSettings restaged(ViewportSettings wanted, const ViewportSettings& before);

/// Under that sky, with its rain. It may wet the scene further, but dries only what the last preset had wetted.
ViewportSettings underPreset(const ViewportSettings& before, SkyPreset preset);

} // namespace nacre
