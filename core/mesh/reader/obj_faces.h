// Puts an OBJ file's faces into the scene that Assimp has made of its outline.
#pragma once

#include "core/mesh/reader/obj_outline.h"

struct aiScene;

namespace nacre {

/// Each mesh becomes the one that Assimp makes of the whole file, except that some corners share a vertex and
/// that numbers are rounded correctly.
void fillInFaces(const ObjOutline& outline, aiScene& scene);

} // namespace nacre
