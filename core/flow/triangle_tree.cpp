#include "core/flow/triangle_tree.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace nacre {
namespace {

constexpr std::uint32_t trianglesPerLeaf = 4;
constexpr float endless = std::numeric_limits<float>::infinity();
/// Keeps a ray from slipping between two triangles, or past a flat box.
constexpr float tolerance = 1e-5F;

/// Möller and Trumbore 1997, "Fast, Minimum Storage Ray/Triangle Intersection". Endless for a miss.
float distanceTo(const Triangle& triangle, const PickRay& ray) {
    const glm::vec3 firstEdge = triangle[1] - triangle[0];
    const glm::vec3 secondEdge = triangle[2] - triangle[0];
    const glm::vec3 fromCorner = ray.origin - triangle[0];
    const glm::vec3 acrossSecond = glm::cross(ray.direction, secondEdge);
    const glm::vec3 acrossFirst = glm::cross(fromCorner, firstEdge);
    const float determinant = glm::dot(firstEdge, acrossSecond);
    const float alongFirst = glm::dot(fromCorner, acrossSecond) / determinant;
    const float alongSecond = glm::dot(ray.direction, acrossFirst) / determinant;
    const float distance = glm::dot(secondEdge, acrossFirst) / determinant;
    const bool inside =
        alongFirst >= -tolerance && alongSecond >= -tolerance && alongFirst + alongSecond <= 1 + tolerance;
    return inside && distance > 0 ? distance : endless;
}

} // namespace

TriangleTree::TriangleTree(std::vector<Triangle> triangles)
    : m_triangles(std::move(triangles)), m_order(m_triangles.size()) {
    std::iota(m_order.begin(), m_order.end(), 0);
    grow(0, static_cast<std::uint32_t>(m_order.size()));
}

TriangleTree::Box TriangleTree::boxOf(std::span<const std::uint32_t> indices) const {
    Box box;
    for (const std::uint32_t index : indices) {
        for (const glm::vec3& corner : m_triangles[index]) {
            box.add(corner);
        }
    }
    return box;
}

void TriangleTree::grow(std::uint32_t first, std::uint32_t count) {
    const std::span indices = std::span(m_order).subspan(first, count);
    const Box box = boxOf(indices);
    const std::size_t branch = m_branches.size();
    m_branches.push_back({box, first, count});
    if (count <= trianglesPerLeaf) {
        return;
    }
    const glm::vec3 sides = box.size();
    const int axis = sides.x >= std::max(sides.y, sides.z) ? 0 : sides.y >= sides.z ? 1 : 2;
    const std::uint32_t half = count / 2;
    std::ranges::nth_element(indices, indices.begin() + half, {}, [&](std::uint32_t index) {
        const Triangle& corners = m_triangles[index];
        return corners[0][axis] + corners[1][axis] + corners[2][axis];
    });
    grow(first, half);
    m_branches[branch].secondChild = static_cast<std::uint32_t>(m_branches.size());
    grow(first + half, count - half);
}

template <typename Enters, typename Visitor>
void TriangleTree::walk(std::uint32_t index, const Enters& enters, const Visitor& visit) const {
    const Branch& branch = m_branches[index];
    if (!enters(branch.box)) {
        return;
    }
    if (branch.secondChild == 0) {
        std::ranges::for_each(std::span(m_order).subspan(branch.first, branch.count), visit);
        return;
    }
    walk(index + 1, enters, visit);
    walk(branch.secondChild, enters, visit);
}

std::optional<TriangleTree::Hit> TriangleTree::cast(const PickRay& ray) const {
    Hit nearest{0, endless};
    const glm::vec3 perStep = 1.0F / ray.direction;
    const auto enters = [&](const Box& box) {
        float entry = 0;
        float exit = nearest.distance;
        for (int axis = 0; axis < 3; ++axis) {
            const bool forward = perStep[axis] >= 0;
            // A ray that runs in a box's face gives NaN, which std::max and std::min pass over in second place.
            entry = std::max(entry, ((forward ? box.lowest : box.highest)[axis] - ray.origin[axis]) * perStep[axis]);
            exit = std::min(exit, ((forward ? box.highest : box.lowest)[axis] - ray.origin[axis]) * perStep[axis]);
        }
        return entry <= exit * (1 + tolerance);
    };
    walk(0, enters, [&](std::uint32_t index) {
        if (const float distance = distanceTo(m_triangles[index], ray); distance < nearest.distance) {
            nearest = {index, distance};
        }
    });
    return nearest.distance < endless ? std::optional(nearest) : std::nullopt;
}

std::vector<std::uint32_t> TriangleTree::touchedBy(const Ball& ball) const {
    const auto touches = [&](const Box& box) {
        return glm::distance(glm::clamp(ball.center, box.lowest, box.highest), ball.center) <= ball.radius;
    };
    std::vector<std::uint32_t> found;
    walk(0, touches, [&](std::uint32_t index) {
        if (touches(boxOf({&index, 1}))) {
            found.push_back(index);
        }
    });
    return found;
}

} // namespace nacre
