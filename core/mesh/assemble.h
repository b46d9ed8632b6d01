// Joins geometry into the streams, parts and bounds of a Mesh.
#pragma once

#include "core/mesh/geometry.h"

#include <nacre/mesh.h>

namespace nacre {

/// Each of `parts`, of which there is at least one, needs triangles, normals and tangents.
Mesh assembleMesh(std::string name, std::vector<Geometry> parts);

} // namespace nacre
