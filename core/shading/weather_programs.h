// Compiles the programs of rain and lightning.
#pragma once

#include "core/stage/scene.h"

namespace nacre {

/// Gives the scene those that the view needs. Each is compiled once in a process. Safe on any thread.
void addWeatherPrograms(Scene& scene, const View& view);

} // namespace nacre
