// Convolves an environment with a GGX lobe.
#pragma once

#include "core/environment/cube.h"
#include "core/environment/light_tree.h"

namespace nacre {

/// `roughness` is perceptual and above 0. `size` is a multiple of 8.
Cube filterGgx(const LightTree& lights, float roughness, int size);

} // namespace nacre
