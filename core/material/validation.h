// Finds what is wrong with materials, short of compiling them.
#pragma once

#include "core/material/project.h"

namespace nacre {

/// Each runtime switch doubles a material's variants.
inline constexpr std::size_t mostRuntimeSwitches = 12;

/// Those of the settings, the definitions, and every member and its ancestors, each blamed on the file that holds it.
/// Images are not opened.
Diagnostics validateProject(const Project& project);

/// Those of the nodes and wires in `subgraph`, which belongs to `node` and stands in `file`.
Diagnostics validateSubgraph(const Definition& node, const Subgraph& subgraph, const Schema& schema, const Path& file);

} // namespace nacre
