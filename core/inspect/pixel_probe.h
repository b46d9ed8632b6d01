// Reads what the shaders compute at one pixel, as floats and before exposure, tone map and anti-aliasing.
#pragma once

#include "core/inspect/inspection.h"
#include "core/stage/scene.h"

#include <nacre/gl.h>

namespace nacre {

struct Reading {
    Inspection of;
    glm::vec3 value{0};
};

/// `scene` has `readings` compiled in. `pixel` counts from the view's top left. What the surface there lacks is left
/// out, and so is everything where there is no surface. Throws Error.
std::vector<Reading> readPixel(gl::Device& device, const Scene& scene, View view,
                               const std::vector<Inspection>& readings, glm::ivec2 pixel);

} // namespace nacre
