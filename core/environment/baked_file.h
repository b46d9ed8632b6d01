// An environment as one KTX2 file, for other engines: the specular cube, with the rest in its key/value data.
#pragma once

#include "core/base/diagnostic.h"

#include <nacre/environment.h>

namespace nacre {

/// Throws Error.
void writeBakedEnvironment(const Path& path, const Environment& environment);

} // namespace nacre
