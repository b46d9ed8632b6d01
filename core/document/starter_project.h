// The example project that a first start opens.
#pragma once

#include "core/base/diagnostic.h"

namespace nacre {

/// Writes the examples into `folder`, unless a project is there already. Throws Error.
void installStarterProject(const Path& folder);

} // namespace nacre
