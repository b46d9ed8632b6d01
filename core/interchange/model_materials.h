// The two readers of a model's materials. `file` is absolute.
#pragma once

#include "core/interchange/import.h"

namespace nacre {

struct ForeignModel;

Import importGltfMaterials(const Path& file);
Import importForeignMaterials(const ForeignModel& model, const Path& file, const NamingRules& rules);

} // namespace nacre
