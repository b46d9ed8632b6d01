// Bakes how much of the sky a mesh hides from the ground.
#pragma once

#include <nacre/mesh.h>

namespace nacre {

/// A level square through the mesh's lowest point, whose `radius` is half its side. A vertex's colour holds in alpha
/// the share of an even sky's light that the mesh takes from it, and in the rest that times the mean hidden direction.
Mesh bakeGround(const Mesh& mesh);

} // namespace nacre
