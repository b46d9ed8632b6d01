// Compiles the program of the shadow-catching ground.
#pragma once

#include "core/stage/scene.h"

namespace nacre {

/// Gives it to the scene, if the view has a ground. It is compiled once in a process. Safe on any thread.
void addGroundProgram(Scene& scene, const View& view);

} // namespace nacre
