// Holds the names of a project's images against its pattern, such as T_{Owner}_{Part}_{Map}.
#pragma once

#include "core/material/project.h"

namespace nacre {

/// A warning on each input whose image is named otherwise, or as another map than it is used for. A pattern that cannot
/// be used is an error of the settings.
Diagnostics imageNameProblems(const Project& project);

} // namespace nacre
