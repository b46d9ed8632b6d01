// How many variants the uber-shader has in all.
#pragma once

#include "core/material/project_settings.h"

namespace nacre {

/// In decimal digits: the valid combinations of features, of their choices, of a constant or a texture on each of
/// their inputs, and of the project's pipelines. Wires have no bound, and are left out. It is computed without
/// enumerating.
std::string countPossible(const ProjectSettings& settings, const Schema& schema);

} // namespace nacre
