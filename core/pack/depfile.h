// Tells a build system which files a pack was made from.
#pragma once

#include "core/pack/export.h"

namespace nacre {

/// The files of the project, and the images, meshes and environments of its export. Also the folders that hold
/// materials, assignments and definitions, so that adding one is a change.
std::set<Path> exportInputs(const Project& project, const ExportOptions& options, const ExportReport& report);

/// A rule in the syntax that Make, Ninja and CMake read. Throws Error, also if `depfile` holds something else.
void writeDepfile(const Path& depfile, const Path& pack, std::set<Path> inputs);

} // namespace nacre
