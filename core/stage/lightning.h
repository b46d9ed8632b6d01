// Draws a bolt behind the mesh, and lights the scene by it.
#pragma once

#include "core/stage/camera.h"
#include "core/stage/frame.h"

namespace nacre {

/// A viewer program. No pack holds it.
inline constexpr const char* lightningProgramName = "lightning";

/// A flash brightens the environment, and is a lamp in the place of the fill or the rim light: the dimmer of the two,
/// and only while it outshines that.
void addFlash(const View& view, const Camera& camera, FrameBlock& block);

/// It goes over the background. None between bolts, and unless the view is shaded and shows the environment, and the
/// scene has that program.
std::optional<Draw> boltDraw(const Scene& scene, const View& view, const Camera& camera);

} // namespace nacre
