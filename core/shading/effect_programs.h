// Compiles the programs of shaders/effects. No pack holds them.
#pragma once

#include "core/stage/scene.h"

namespace nacre {

/// Gives the scene those that the view needs, and the ground's. Each is compiled once in a process. Safe on any thread.
void addEffectPrograms(Scene& scene, const View& view);

} // namespace nacre
