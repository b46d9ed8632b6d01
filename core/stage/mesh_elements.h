// A mesh's geometry as vectors.
#pragma once

#include "core/base/mesh_streams.h"

#include <glm/glm.hpp>

namespace nacre {

inline std::span<const glm::vec3> positionsOf(const Mesh& mesh) {
    return streamOf<glm::vec3>(mesh, Attribute::Position);
}

/// None if it has no positions.
inline std::span<const glm::uvec3> trianglesOf(const Mesh& mesh) {
    return positionsOf(mesh).empty() ? std::span<const glm::uvec3>() : valuesOf<glm::uvec3>(mesh.indices);
}

} // namespace nacre
