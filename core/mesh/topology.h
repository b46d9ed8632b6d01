// Finds which vertices are the same, and which triangles meet at them.
#pragma once

#include "core/mesh/geometry.h"

#include <functional>

namespace nacre {

/// A position in an index list: one vertex as one triangle sees it.
using Corner = std::uint32_t;

inline Corner nextCorner(Corner corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

inline Corner previousCorner(Corner corner) {
    return nextCorner(nextCorner(corner));
}

template <typename Vector>
std::span<const float> numbersOf(const std::vector<Vector>& attribute) {
    return {reinterpret_cast<const float*>(attribute.data()), attribute.size() * Vector::length()};
}

/// The geometry's index list, in which vertices that agree in all the `attributes` have the number of the first of
/// them. An empty attribute is passed over.
std::vector<std::uint32_t> weldedIndices(const Geometry& geometry,
                                         const std::vector<std::span<const float>>& attributes);

/// Calls `visit` with the corners of each vertex that has any, in rising order. Calls run on several threads.
void forEachVertex(std::span<const std::uint32_t> indices, const std::function<void(std::span<const Corner>)>& visit);

/// Makes one vertex of those that agree in every attribute.
void weldVertices(Geometry& geometry);

/// Makes every corner a vertex of its own.
void separateCorners(Geometry& geometry);

/// Gives each corner the mean normal of the triangles around it that lie within `creaseDegrees` of its own, weighted
/// by their angles. With 0, shading is flat. Every corner becomes a vertex of its own.
void generateNormals(Geometry& geometry, float creaseDegrees);

} // namespace nacre
