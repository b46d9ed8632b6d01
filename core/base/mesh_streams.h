// A mesh's blobs as the values that they hold.
#pragma once

#include "core/base/bytes.h"

#include <nacre/mesh.h>

#include <algorithm>

namespace nacre {

/// Empty if the mesh lacks that stream.
template <typename Vector>
std::span<const Vector> streamOf(const Mesh& mesh, Attribute attribute) {
    const auto stream = std::ranges::find(mesh.streams, attribute, &VertexStream::attribute);
    return stream == mesh.streams.end() ? std::span<const Vector>() : valuesOf<Vector>(stream->floats);
}

inline std::span<const std::uint32_t> indicesOf(const Mesh& mesh) {
    return valuesOf<std::uint32_t>(mesh.indices);
}

} // namespace nacre
