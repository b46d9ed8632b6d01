// Keeps a material's instances looking as they do while its workflow changes.
#pragma once

#include "core/material/project.h"

namespace nacre {

/// An instance that overrides part of the surface means the old workflow by it, so it must say so itself, and take over
/// the values that it inherited. Returns what each such member is to say once `file` says `converted`.
std::map<Path, Material> instancesToPin(const Project& project, const Path& file, const Material& converted);

} // namespace nacre
