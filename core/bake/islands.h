// Moves the pieces of a UV layout apart, so that each has texels of its own.
#pragma once

#include <nacre/mesh.h>

#include <glm/glm.hpp>

namespace nacre {

/// The first UV set with its islands side by side in the unit square. They are only shifted and evenly scaled, so the
/// mesh's tangents suit the result too.
std::vector<glm::vec2> separateIslands(const Mesh& mesh);

} // namespace nacre
