// Resamples a panorama to a cube map without gaining or losing any of a small sun's energy.
#pragma once

#include "core/environment/cube.h"
#include "core/environment/panorama.h"

namespace nacre {

/// The panorama must be at least four times `size` wide.
Cube mirrorCube(Panorama panorama, int size);

} // namespace nacre
