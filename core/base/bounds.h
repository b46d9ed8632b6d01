// The box around some points, with its sides along the axes.
#pragma once

#include <glm/glm.hpp>

#include <limits>
#include <span>

namespace nacre {

/// Of a glm vector. It starts with no point in it.
template <typename Vector>
struct Bounds {
    Vector lowest{std::numeric_limits<typename Vector::value_type>::infinity()};
    Vector highest{-std::numeric_limits<typename Vector::value_type>::infinity()};

    void add(const Vector& point) {
        lowest = glm::min(lowest, point);
        highest = glm::max(highest, point);
    }

    bool isEmpty() const { return lowest.x > highest.x; }
    Vector size() const { return highest - lowest; }
};

/// There must be at least one point.
template <typename Vector>
Bounds<Vector> boundsOf(std::span<const Vector> points) {
    Bounds<Vector> bounds{points.front(), points.front()};
    for (const Vector& point : points) {
        bounds.add(point);
    }
    return bounds;
}

} // namespace nacre
