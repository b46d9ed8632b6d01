// Triangles of one material, in a form that is easy to build and to change.
#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace nacre {

constexpr std::size_t uvSetCount = 4;

/// Each attribute is empty or has one value for each position.
struct Geometry {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> tangents;
    std::array<std::vector<glm::vec2>, uvSetCount> uvSets;
    std::vector<glm::vec4> colors;
    std::vector<std::uint32_t> indices;
    std::uint32_t materialSlot = 0;
};

/// Calls `visit` with the matching attributes of all the `geometries`, once for each attribute.
template <typename Visitor, typename... Geometries>
void forEachAttribute(const Visitor& visit, Geometries&... geometries) {
    visit(geometries.positions...);
    visit(geometries.normals...);
    visit(geometries.tangents...);
    for (std::size_t set = 0; set < uvSetCount; ++set) {
        visit(geometries.uvSets[set]...);
    }
    visit(geometries.colors...);
}

/// Makes vertex `i` a copy of the old vertex `sources[i]`. The indices are the caller's to update.
void gatherVertices(Geometry& geometry, std::span<const std::uint32_t> sources);

void removeUnusedVertices(Geometry& geometry);

/// Both must have the same attributes, unless `geometry` is empty.
void append(Geometry& geometry, const Geometry& more);

/// Reverses the winding of every triangle.
void flipTriangles(Geometry& geometry);

/// A mirroring matrix also flips the winding and the tangents' signs, so that front faces stay in front.
void transform(Geometry& geometry, const glm::dmat4& matrix);

/// Twice the area of a triangle, along its normal.
glm::dvec3 areaOf(const Geometry& geometry, std::size_t triangle);

/// `vector` at unit length, or `fallback` if it has no direction.
inline glm::vec3 directionOr(const glm::dvec3& vector, const glm::vec3& fallback) {
    const double length = glm::length(vector);
    return std::isnormal(length) ? glm::vec3(vector / length) : fallback;
}

/// Some unit vector at a right angle to a unit `normal`.
glm::vec3 anyPerpendicular(const glm::vec3& normal);

} // namespace nacre
