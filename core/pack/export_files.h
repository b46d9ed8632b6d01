// Accounts for the files that an export takes in.
#pragma once

#include "core/pack/export.h"

namespace nacre {

/// The meshes and environments of `options`, each taken for a file's name, even if it is a built-in one's.
std::set<Path> namedFiles(const ExportOptions& options);

/// The project's own, and the images, models and environments of its export: those that exist.
std::set<Path> filesTakenIn(const Project& project, const ExportOptions& options, const ExportReport& report);

/// A warning for each of them that lies outside the project, unless the user asked for it: a mesh or an environment of
/// `options`, or a buffer in such a mesh's folder.
Diagnostics outsideWarnings(const Project& project, const ExportOptions& options, const ExportReport& report);

} // namespace nacre
