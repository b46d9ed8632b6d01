// Resamples a panorama to a cube map without gaining or losing any of a small sun's energy.
#pragma once

#include "core/environment/cube.h"
#include "core/environment/panorama.h"

namespace nacre {

/// The panorama comes from makePanorama, for this size or a larger one.
Cube mirrorCube(const Panorama& panorama, int size);

} // namespace nacre
