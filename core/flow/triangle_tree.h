// A bounding volume hierarchy over triangles, split at the median of the longest side.
#pragma once

#include "core/base/bounds.h"
#include "core/flow/paint_surface.h"

#include <cstdint>
#include <span>

namespace nacre {

using Triangle = std::array<glm::vec3, 3>;

struct PickRay {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1};
};

class TriangleTree {
public:
    struct Hit {
        std::uint32_t triangle = 0;
        float distance = 0; ///< In lengths of the ray's direction.
    };

    explicit TriangleTree(std::vector<Triangle> triangles);

    const Triangle& triangle(std::uint32_t index) const { return m_triangles[index]; }
    /// The nearest hit, on either face.
    std::optional<Hit> cast(const PickRay& ray) const;
    /// The triangles whose boxes the ball touches.
    std::vector<std::uint32_t> touchedBy(const Ball& ball) const;

private:
    using Box = Bounds<glm::vec3>;

    struct Branch {
        Box box;
        std::uint32_t first = 0; ///< In m_order.
        std::uint32_t count = 0;
        std::uint32_t secondChild = 0; ///< The first follows its parent. A leaf has 0.
    };

    Box boxOf(std::span<const std::uint32_t> indices) const;
    void grow(std::uint32_t first, std::uint32_t count);
    template <typename Enters, typename Visitor>
    void walk(std::uint32_t index, const Enters& enters, const Visitor& visit) const;

    std::vector<Triangle> m_triangles;
    std::vector<std::uint32_t> m_order;
    std::vector<Branch> m_branches;
};

} // namespace nacre
