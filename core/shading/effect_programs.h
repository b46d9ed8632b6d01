// Compiles the viewer's programs that no pack holds: those of the ground, the weather and the effects.
#pragma once

#include "core/stage/scene.h"

namespace nacre {

/// Gives the scene those that the view needs. Each is compiled once in a process. Safe on any thread.
void addEffectPrograms(Scene& scene, const View& view);

} // namespace nacre
