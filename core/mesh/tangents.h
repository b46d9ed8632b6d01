// Tangents that agree with those of MikkTSpace, which normal-map bakers assume.
// The method is that of Mikkelsen, "Simulation of Wrinkled Surfaces Revisited" (2008).
#pragma once

#include "core/mesh/geometry.h"

namespace nacre {

/// Needs unit normals. Splits vertices where the UVs are mirrored. Where the UVs are missing or cover no area, a
/// tangent is borrowed from a neighbour, or is any perpendicular of the normal.
void generateTangents(Geometry& geometry, std::size_t uvSet = 0);

/// `tangent` at unit length with a sign of 1 or -1, or any perpendicular of `normal` if it spans no frame with it.
glm::vec4 unitTangent(const glm::vec4& tangent, const glm::vec3& normal);

} // namespace nacre
