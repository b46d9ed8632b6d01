// Draws falling rain.
#pragma once

#include "core/stage/camera.h"
#include "core/stage/frame.h"

namespace nacre {

/// A viewer program. No pack holds it.
inline constexpr const char* rainProgramName = "rain";

/// It goes over all else, and the mesh hides the drops behind it. None unless the view is shaded and has rain, and the
/// scene has that program.
std::optional<Draw> rainDraw(const Scene& scene, const View& view, const Camera& camera);

} // namespace nacre
