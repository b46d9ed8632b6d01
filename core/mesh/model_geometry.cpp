#include "core/mesh/model_geometry.h"

#include "core/mesh/assimp_file.h"
#include "core/mesh/each_index.h"
#include "core/mesh/gltf_file.h"
#include "core/mesh/tangents.h"
#include "core/mesh/topology.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

template <typename Vector>
bool isFinite(const Vector& vector) {
    // Only infinities and NaN give anything but zero.
    return vector * 0.0F == Vector(0);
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
        forEachValue(values, [](Value& value) { value = isFinite(value) ? value : Value(0); });
    };
    forEachAttribute(zero, geometry);
}

/// Brings normals to unit length. One with no direction takes that of a triangle that uses it.
void repairNormals(Geometry& geometry) {
    forEachValue(geometry.normals, [](glm::vec3& normal) { normal = directionOr(normal, {}); });
    for (Corner corner = 0; corner < geometry.indices.size(); ++corner) {
        if (glm::vec3& normal = geometry.normals[geometry.indices[corner]]; normal == glm::vec3(0)) {
            normal = directionOr(areaOf(geometry, corner / 3), {0, 0, 1});
        }
    }
}

Geometry finishPart(ModelPart part, const ModelParts& model, const Path& file) {
    Geometry geometry = std::move(part.geometry);
    if (geometry.normals.empty()) {
        geometry.tangents.clear();
        generateNormals(geometry, model.creaseDegrees);
    } else {
        repairNormals(geometry);
    }
    if (!model.isIndexed) {
        weldVertices(geometry);
    }
    // Bakers find tangents in the mesh's own space, so this comes before the transform.
    if (geometry.tangents.empty()) {
        const std::size_t set = part.normalMapUvSet;
        generateTangents(geometry, set < uvSetCount && !geometry.uvSets[set].empty() ? set : 0);
    } else {
        std::ranges::transform(geometry.tangents, geometry.normals, geometry.tangents.begin(), unitTangent);
    }
    transform(geometry, part.toWorld);
    checkPositions(geometry, file);
    return geometry;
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

Geometry checkedGeometry(Geometry geometry, const Path& file) {
    checkCounts(geometry, file);
    removeUnusedVertices(geometry);
    checkPositions(geometry, file);
    zeroNonFiniteValues(geometry);
    return geometry;
}

ModelParts readModelParts(const Path& file) {
    if (isGltfFile(file)) {
        return readGltfParts(file);
    }
    Assimp::Importer importer;
    readAssimpScene(importer, file);
    return readAssimpParts(importer, file);
}

std::vector<Geometry> finishParts(ModelParts model, const Path& file) {
    std::vector<Geometry> finished(model.parts.size());
    parallelFor(finished.size(),
                [&](std::size_t part) { finished[part] = finishPart(std::move(model.parts[part]), model, file); });
    return finished;
}

} // namespace nacre
