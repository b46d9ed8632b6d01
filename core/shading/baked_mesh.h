// Gives a mesh the baked visibility that some programs read.
#pragma once

#include "core/compile/program_cache.h"

#include <nacre/mesh.h>

namespace nacre {

bool readsVisibility(const CompiledProgram& program);
bool hasVisibility(const Mesh& mesh);

/// `mesh` with a Visibility stream, and with more vertices if it is coarse and hides any of itself. It is baked
/// unless `cache` knows the shape. Throws Error.
Mesh withVisibility(Mesh mesh, const BuildCache& cache);

} // namespace nacre
