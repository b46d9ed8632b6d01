// A resolved material that is not copied where it inherits nothing, which halves the memory of a large project.
#pragma once

#include "core/material/project.h"

namespace nacre {

/// Equal to `project.resolved(file)`, and throws as that does.
std::shared_ptr<const Material> sharedResolved(const Project& project, const Path& file);

} // namespace nacre
