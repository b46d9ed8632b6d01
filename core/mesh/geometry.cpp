#include "core/mesh/geometry.h"

#include "core/mesh/each_index.h"

#include <limits>
#include <ranges>

namespace nacre {

void gatherVertices(Geometry& geometry, std::span<const std::uint32_t> sources) {
    if (std::ranges::equal(sources, std::views::iota(std::size_t{0}, geometry.positions.size()))) {
        return;
    }
    const auto gather = [&]<typename Value>(std::vector<Value>& values) {
        std::vector<Value> gathered(values.empty() ? 0 : sources.size());
        forEachIndex(gathered.size(), [&](std::size_t vertex) { gathered[vertex] = values[sources[vertex]]; });
        values = std::move(gathered);
    };
    forEachAttribute(gather, geometry);
}

void removeUnusedVertices(Geometry& geometry) {
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> renumbered(geometry.positions.size(), unused);
    std::vector<std::uint32_t> sources;
    sources.reserve(renumbered.size());
    for (std::uint32_t& index : geometry.indices) {
        if (renumbered[index] == unused) {
            renumbered[index] = static_cast<std::uint32_t>(sources.size());
            sources.push_back(index);
        }
        index = renumbered[index];
    }
    gatherVertices(geometry, sources);
}

void append(Geometry& geometry, const Geometry& more) {
    const auto firstVertex = static_cast<std::uint32_t>(geometry.positions.size());
    for (const std::uint32_t index : more.indices) {
        geometry.indices.push_back(firstVertex + index);
    }
    const auto extend = [](auto& values, const auto& added) {
        values.insert(values.end(), added.begin(), added.end());
    };
    forEachAttribute(extend, geometry, more);
}

void flipTriangles(Geometry& geometry) {
    for (std::size_t first = 0; first < geometry.indices.size(); first += 3) {
        std::swap(geometry.indices[first + 1], geometry.indices[first + 2]);
    }
}

void transform(Geometry& geometry, const glm::dmat4& matrix) {
    const glm::dmat3 linear(matrix);
    const double handedness = glm::determinant(linear) < 0 ? -1 : 1;
    // The cofactors turn normals as the inverse transpose does, and exist even where a scale of zero leaves no inverse.
    const glm::dmat3 cofactors(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                               glm::cross(linear[0], linear[1]));
    forEachValue(geometry.positions, [&](glm::vec3& position) { position = matrix * glm::dvec4(position, 1); });
    forEachValue(geometry.normals,
                 [&](glm::vec3& normal) { normal = directionOr(cofactors * glm::dvec3(normal) * handedness, normal); });
    forEachValue(geometry.tangents, [&](glm::vec4& tangent) {
        tangent = glm::vec4(directionOr(linear * glm::dvec3(tangent), tangent), tangent.w * handedness);
    });
    if (handedness < 0) {
        flipTriangles(geometry);
    }
}

glm::dvec3 areaOf(const Geometry& geometry, std::size_t triangle) {
    const auto corner = [&](std::size_t offset) {
        return glm::dvec3(geometry.positions[geometry.indices[3 * triangle + offset]]);
    };
    return glm::cross(corner(1) - corner(0), corner(2) - corner(0));
}

glm::vec3 anyPerpendicular(const glm::vec3& normal) {
    // Duff et al., "Building an Orthonormal Basis, Revisited" (2017).
    const float sign = std::copysign(1.0F, normal.z);
    const float scale = -normal.x / (sign + normal.z);
    return {1 + sign * normal.x * scale, sign * normal.y * scale, -sign * normal.x};
}

} // namespace nacre
