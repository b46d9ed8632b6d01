// Makes an environment or a panorama of the procedural sky.
#pragma once

#include "core/sky/cloud_cache.h"
#include "core/sky/sky_settings.h"
#include "core/texture/image.h"

#include <nacre/environment.h>

namespace nacre {

/// Its maps leave the sun to `Environment::sky`.
Environment bakeSky(const SkySettings& settings);
/// The same from clouds that were marched for `cloudMomentOf` the settings.
Environment bakeSky(const SkySettings& settings, const CloudCache& clouds);
/// Lights as that does, with softer reflections and clouds, in a fraction of the time.
Environment draftSky(const SkySettings& settings);

inline constexpr int usualSkyWidth = 2048;

/// Equirectangular, with the sun or the moon and the stars in it. The width is even.
Image skyPanorama(const SkySettings& settings, int width = usualSkyWidth);

} // namespace nacre
