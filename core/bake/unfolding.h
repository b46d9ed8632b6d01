// Meshes laid flat on the unit square, so that drawing one fills a texture. The Weights stream holds the flat places.
#pragma once

#include "core/base/mesh_streams.h"
#include "core/material/material.h"

#include <nacre/mesh.h>

#include <span>

namespace nacre {

std::span<const glm::vec2> uvSetOf(const Mesh& mesh, int set);

/// `mesh` with other coordinates in one set.
Mesh withUvSet(Mesh mesh, int set, std::vector<glm::vec2> uvs);

/// False for a set that only repeats the first.
bool hasOwnUvSet(const Mesh& mesh, int set);

/// What a transform does before its offset.
glm::dmat2 linearPartOf(const UvTransform& transform);

struct Unfolding {
    std::shared_ptr<const Mesh> mesh;
    UvTransform fit; ///< From the UV set to the square.
};

/// Along `uvs`, one for each vertex. Every triangle faces the viewer.
Unfolding unfold(const Mesh& mesh, std::span<const glm::vec2> uvs);

/// Where triangles overlap, the other one is on top.
std::shared_ptr<const Mesh> inReverseOrder(const Mesh& flat);

/// The UV square from `corner` on.
std::shared_ptr<const Mesh> flatTile(const glm::vec2& corner);

/// A square whose first UV set `transform` brings to that tile. All else about it differs from a flatTile: place,
/// size, facing, colour and the other UV sets.
std::shared_ptr<const Mesh> strangeTile(const glm::vec2& corner, const UvTransform& transform);

} // namespace nacre
