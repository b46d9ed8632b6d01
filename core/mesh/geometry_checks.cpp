#include "core/mesh/geometry_checks.h"

#include "core/base/finite.h"
#include "core/mesh/each_index.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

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
        forEachValue(values, [](Value& value) { value = isFinite(value) ? value : Value(0); });
    };
    forEachAttribute(zero, geometry);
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

void checkPositions(const Geometry& geometry, const Path& file) {
    for (const glm::vec3& position : geometry.positions) {
        checkPosition(position, file);
    }
}

Geometry checkedGeometry(Geometry geometry, const Path& file) {
    checkCounts(geometry, file);
    removeUnusedVertices(geometry);
    checkPositions(geometry, file);
    zeroNonFiniteValues(geometry);
    return geometry;
}

} // namespace nacre
