// The two readers of a model's materials. `file` is absolute.
#pragma once

#include "core/interchange/import.h"

namespace nacre {

Import importGltfMaterials(const Path& file);
Import importAssimpMaterials(const Path& file);

} // namespace nacre
