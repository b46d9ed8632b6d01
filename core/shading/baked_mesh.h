// Gives a mesh the baked visibility that some programs read.
#pragma once

#include "core/compile/program_cache.h"
#include "core/material/material.h"

#include <nacre/mesh.h>

#include <set>

namespace nacre {

/// The material slots whose parts cast no shade. If that leaves none, all do.
using ClearSlots = std::set<std::size_t>;

/// Of a material with its parents' inputs resolved.
bool letsLightThrough(const Material& material);

bool readsVisibility(const CompiledProgram& program);

/// `mesh` with a Visibility stream, and with more vertices if it is coarse and hides any of itself. It is baked
/// unless `cache` knows the shape. Throws Error.
Mesh withVisibility(Mesh mesh, const BuildCache& cache, const ClearSlots& clear = {});

} // namespace nacre
