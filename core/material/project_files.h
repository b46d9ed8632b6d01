// The files that a project is made of, and which of them lie outside its folder.
#pragma once

#include "core/material/project.h"

namespace nacre {

/// Its materials and their ancestors, its settings and its definitions: those that exist. No images.
std::set<Path> sourceFilesOf(const Project& project);

/// A warning for each of an export's `files` that lies outside the project's folder, or that a link leads out of it.
/// A material from elsewhere may name any file of the user's.
Diagnostics outsideFiles(const std::set<Path>& files, const Project& project);

} // namespace nacre
