// What the library knows a material by.
#pragma once

#include "core/material/project.h"

#include <QString>

namespace nacre {

/// Its path in the project, its parents' names, the labels of the features that are on, and its textures' names.
QString searchTextOf(const Project& project, const Path& file);

} // namespace nacre
