// What the library knows a material by.
#pragma once

#include "core/material/project.h"

#include <QString>

namespace nacre {

/// Its path in the project, its parents' names, the labels of the features that are on, and its textures' names.
QString searchTextOf(const Project& project, const Path& file);

/// Whether every word of `search` is somewhere in `text`, in any letter case.
bool matchesSearch(const QString& text, const QString& search);

} // namespace nacre
