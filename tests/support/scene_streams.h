// Gives a scene's mesh other vertex data.
#pragma once

#include "core/base/mesh_streams.h"
#include "core/stage/scene.h"

namespace nacre::test {

/// In place of the stream that the mesh has for that attribute, if any.
inline void setStream(Scene& scene, Attribute attribute, const Blob& floats) {
    Mesh mesh = *scene.mesh;
    const auto stream = std::ranges::find(mesh.streams, attribute, &VertexStream::attribute);
    (stream == mesh.streams.end() ? mesh.streams.emplace_back(VertexStream{attribute}) : *stream).floats = floats;
    scene.mesh = std::make_shared<const Mesh>(std::move(mesh));
}

} // namespace nacre::test
