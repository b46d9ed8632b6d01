// The two readers of a model's materials. `file` is absolute.
#pragma once

#include "core/interchange/import.h"

struct aiScene;

namespace nacre {

Import importGltfMaterials(const Path& file);
Import importAssimpMaterials(const aiScene& scene, const Path& file, const NamingRules& rules);

} // namespace nacre
