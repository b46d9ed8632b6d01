// Has Assimp read a model, in this process.
#pragma once

#include "core/base/diagnostic.h"
#include "core/mesh/foreign_model.h"

#include <functional>

namespace nacre {

/// Calls `take` once, before Assimp's scene is freed. `file` is absolute. A bad one gives a model with a refusal.
void readModel(const Path& file, const std::function<void(const ForeignModel&)>& take);

} // namespace nacre
