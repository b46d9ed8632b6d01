// Reads the triangles of a model file, checked and placed in the world. Bad files throw Error.
#pragma once

#include "core/base/diagnostic.h"
#include "core/mesh/geometry.h"

namespace nacre {

/// One Geometry for each primitive of each node. Points and lines are left out.
std::vector<Geometry> readGltfGeometry(const Path& file);
std::vector<Geometry> readAssimpGeometry(const Path& file);

// What the two readers share.

constexpr std::size_t maximumTriangleCount = 20'000'000;

void checkTriangleCount(std::size_t count, const Path& file);
void checkPosition(const glm::vec3& position, const Path& file);

struct Placement {
    glm::dmat4 toWorld{1};
    std::size_t normalMapUvSet = 0; ///< Generated tangents follow it.
};

/// Checks `geometry` as the file gave it, adds flat normals and tangents if it has none, and moves it into the world.
Geometry finishPart(Geometry geometry, const Placement& placement, const Path& file);

} // namespace nacre
