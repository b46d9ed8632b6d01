// Draws the shadows on the ground.
#pragma once

#include "core/stage/frame.h"

namespace nacre {

/// The viewer program that draws the scene's ground. No pack holds it.
std::string groundProgramName(const Scene& scene);

/// It goes over the background. None unless the view is shaded and has a ground, and the scene has that program.
std::optional<Draw> groundDraw(const Scene& scene, const View& view);

} // namespace nacre
