// What every model's triangles must pass, whichever reader they come from. Failures throw Error.
#pragma once

#include "core/base/diagnostic.h"
#include "core/mesh/geometry.h"

namespace nacre {

constexpr std::size_t maximumTriangleCount = 20'000'000;

void checkTriangleCount(std::size_t count, const Path& file);
void checkPosition(const glm::vec3& position, const Path& file);
void checkPositions(const Geometry& geometry, const Path& file);

/// `geometry`, which has triangles, without its unused vertices and with zeros for values that are not finite.
Geometry checkedGeometry(Geometry geometry, const Path& file);

} // namespace nacre
