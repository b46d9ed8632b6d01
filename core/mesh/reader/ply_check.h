// Guards Assimp's PLY reader, which hangs or aborts on a file that is cut short.
#pragma once

#include "core/base/diagnostic.h"

namespace nacre {

/// Throws Error unless the file holds all the values that its header promises, and no more faces than the limit.
void checkPlyIsWhole(const Path& path);

} // namespace nacre
