// A mesh's geometry as vectors.
#pragma once

#include <nacre/mesh.h>

#include <glm/glm.hpp>

#include <algorithm>
#include <span>

namespace nacre {

template <typename Element>
std::span<const Element> elementsOf(const Blob& blob) {
    return {reinterpret_cast<const Element*>(blob.data.get()), blob.size / sizeof(Element)};
}

inline std::span<const glm::vec3> positionsOf(const Mesh& mesh) {
    const auto stream = std::ranges::find(mesh.streams, Attribute::Position, &VertexStream::attribute);
    return stream == mesh.streams.end() ? std::span<const glm::vec3>() : elementsOf<glm::vec3>(stream->floats);
}

/// None if it has no positions.
inline std::span<const glm::uvec3> trianglesOf(const Mesh& mesh) {
    return positionsOf(mesh).empty() ? std::span<const glm::uvec3>() : elementsOf<glm::uvec3>(mesh.indices);
}

} // namespace nacre
