// Gives a mesh the baked visibility that some programs read.
#pragma once

#include "core/compile/program_cache.h"
#include "core/shading/part_light.h"

#include <nacre/mesh.h>

namespace nacre {

bool readsVisibility(const CompiledProgram& program);

/// `mesh` with a Visibility stream, and with more vertices if it is coarse and hides any of itself. It is baked
/// unless `cache` knows the shape and `lights`, which has one for each part or none. Throws Error.
Mesh withVisibility(Mesh mesh, const BuildCache& cache, std::span<const PartLight> lights = {});

} // namespace nacre
