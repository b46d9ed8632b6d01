// Rays against a mesh, cast without Embree.
#pragma once

#include "core/character/visibility.h"
#include "core/flow/triangle_tree.h"
#include "tests/support/render_rig.h"

namespace nacre::test {

inline TriangleTree treeOf(const Mesh& mesh) {
    const MeshArrays arrays = arraysOf(mesh);
    std::vector<Triangle> triangles(arrays.indices.size() / 3);
    for (std::size_t corner = 0; corner < arrays.indices.size(); ++corner) {
        triangles[corner / 3][corner % 3] = arrays.positions[arrays.indices[corner]];
    }
    return TriangleTree(std::move(triangles));
}

struct Landing {
    glm::dvec3 point;  ///< Just clear of the triangle.
    glm::dvec3 normal; ///< On the ray's side.
};

inline std::optional<Landing> land(const TriangleTree& tree, const Ray& ray) {
    constexpr double clearance = 5e-4;
    const std::optional<TriangleTree::Hit> hit = tree.cast({ray.origin, ray.direction});
    if (!hit) {
        return std::nullopt;
    }
    const auto& [first, second, third] = tree.triangle(hit->triangle);
    const glm::dvec3 front = glm::normalize(glm::cross(second - first, third - first));
    const glm::dvec3 normal = glm::faceforward(front, ray.direction, front);
    return Landing{ray.origin + ray.direction * double{hit->distance} + normal * clearance, normal};
}

} // namespace nacre::test
