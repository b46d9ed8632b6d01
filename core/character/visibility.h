// Bakes which ways each vertex of a mesh can see past the rest of it.
#pragma once

#include "core/character/glow.h"

#include <nacre/mesh.h>

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace nacre {

inline constexpr glm::vec4 nothingHidden(0, 0, 0, 1);

/// One of each of the first three for every vertex, as Attribute describes them.
struct MeshArrays {
    std::span<const glm::vec3> positions;
    std::span<const glm::vec3> normals;
    std::span<const glm::vec4> tangents;
    std::span<const std::uint32_t> indices; ///< Three for each triangle.
    std::span<const std::uint32_t> solid;   ///< Those of them that stop rays. If it is empty, all do.
    std::span<const Glow> glows;            ///< Those of them that light the others.
};

/// A view into `mesh`. An attribute that it lacks is empty.
MeshArrays arraysOf(const Mesh& mesh);

/// Attribute::Visibility for each vertex: the least-squares fit to rays that are cast over its hemisphere. The light
/// of glowing triangles opens it again, until it makes up for all that is hidden of surroundings of luminance 1. The
/// result is the same on any number of threads. Throws Error if the arrays do not belong together.
std::vector<glm::vec4> bakeVisibility(const MeshArrays& mesh);

} // namespace nacre
