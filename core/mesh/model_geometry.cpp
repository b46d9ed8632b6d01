#include "core/mesh/model_geometry.h"

#include "core/mesh/tangents.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

namespace nacre {
namespace {

template <typename Vector>
bool isFinite(const Vector& vector) {
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

void checkPositions(const Geometry& geometry, const Path& file) {
    for (const glm::vec3& position : geometry.positions) {
        checkPosition(position, file);
    }
}

void checkCounts(const Geometry& geometry, const Path& file) {
    const std::size_t vertexCount = geometry.positions.size();
    const auto checkLength = [&](const auto& values) {
        if (!values.empty() && values.size() != vertexCount) {
            throw Error(file,
                        fmt::format("gives {} values of an attribute for {} vertices", values.size(), vertexCount));
        }
    };
    forEachAttribute(checkLength, geometry);
    if (const std::uint32_t highest = std::ranges::max(geometry.indices); highest >= vertexCount) {
        throw Error(file, fmt::format("vertex index {} is out of range: there are {} vertices", highest, vertexCount));
    }
}

/// Exporters leave these behind at degenerate triangles, which is no reason to refuse a model.
void zeroNonFiniteValues(Geometry& geometry) {
    const auto zero = []<typename Value>(std::vector<Value>& values) {
        std::ranges::replace_if(values, std::not_fn(isFinite<Value>), Value(0));
    };
    forEachAttribute(zero, geometry);
}

/// Gives every triangle vertices of its own, with normals that are yet to be found.
void separateTriangles(Geometry& geometry) {
    gatherVertices(geometry, geometry.indices);
    std::iota(geometry.indices.begin(), geometry.indices.end(), 0);
    geometry.normals.assign(geometry.positions.size(), glm::vec3(0));
}

/// Brings normals to unit length. One with no direction takes that of a triangle that uses it.
void repairNormals(Geometry& geometry) {
    for (std::size_t first = 0; first < geometry.indices.size(); first += 3) {
        const std::span<const std::uint32_t> vertices(&geometry.indices[first], 3);
        const glm::dvec3 origin = geometry.positions[vertices[0]];
        const glm::dvec3 area = glm::cross(glm::dvec3(geometry.positions[vertices[1]]) - origin,
                                           glm::dvec3(geometry.positions[vertices[2]]) - origin);
        const glm::vec3 faceNormal = directionOr(area, {0, 0, 1});
        for (const std::uint32_t vertex : vertices) {
            geometry.normals[vertex] = directionOr(geometry.normals[vertex], faceNormal);
        }
    }
}

} // namespace

void checkTriangleCount(std::size_t count, const Path& file) {
    if (count > maximumTriangleCount) {
        throw Error(file,
                    fmt::format("holds more than the limit of {} million triangles", maximumTriangleCount / 1'000'000));
    }
}

void checkPosition(const glm::vec3& position, const Path& file) {
    if (!isFinite(position)) {
        throw Error(file, "holds a vertex position that is not a finite number");
    }
}

Geometry finishPart(Geometry geometry, const Placement& placement, const Path& file) {
    checkCounts(geometry, file);
    removeUnusedVertices(geometry);
    checkPositions(geometry, file);
    zeroNonFiniteValues(geometry);

    if (geometry.normals.empty()) {
        separateTriangles(geometry);
        geometry.tangents.clear();
    }
    repairNormals(geometry);
    // Bakers find tangents in the mesh's own space, so this comes before the transform.
    if (geometry.tangents.empty()) {
        const std::size_t set = placement.normalMapUvSet;
        generateTangents(geometry, set < uvSetCount && !geometry.uvSets[set].empty() ? set : 0);
    } else {
        std::ranges::transform(geometry.tangents, geometry.normals, geometry.tangents.begin(), unitTangent);
    }

    transform(geometry, placement.toWorld);
    checkPositions(geometry, file);
    return geometry;
}

} // namespace nacre
