// Gives a coarse mesh the vertices that a baked shade needs, without changing its shape or how it is drawn.
#pragma once

#include <nacre/mesh.h>

namespace nacre {

inline constexpr float longestEdgeInRadii = 0.04F;
inline constexpr std::size_t mostAddedTriangles = 150'000;

/// Halves each edge until it is no longer than `longestEdgeInRadii`, the longest edges first, and stops short of adding
/// more than `mostAddedTriangles`. The old vertices keep their numbers, and edges that met still meet.
Mesh refineMesh(Mesh mesh);

} // namespace nacre
