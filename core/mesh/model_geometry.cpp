#include "core/mesh/model_geometry.h"

#include "core/base/files.h"
#include "core/mesh/each_index.h"
#include "core/mesh/foreign_file.h"
#include "core/mesh/gltf_file.h"
#include "core/mesh/tangents.h"
#include "core/mesh/topology.h"

#include <algorithm>
#include <utility>

namespace nacre {
namespace {

/// Brings normals to unit length. One with no direction takes that of a triangle that uses it.
void repairNormals(Geometry& geometry) {
    forEachValue(geometry.normals, [](glm::vec3& normal) { normal = directionOr(normal, {}); });
    for (Corner corner = 0; corner < geometry.indices.size(); ++corner) {
        if (glm::vec3& normal = geometry.normals[geometry.indices[corner]]; normal == glm::vec3(0)) {
            normal = directionOr(areaOf(geometry, corner / 3), {0, 0, 1});
        }
    }
}

void finishNormals(Geometry& geometry, const ModelParts& model) {
    // Corners that agreed only in having no normal may now differ.
    const bool weldsAgain =
        model.isWelded && (geometry.normals.empty() || std::ranges::count(geometry.normals, glm::vec3(0)) > 0);
    if (geometry.normals.empty()) {
        geometry.tangents.clear();
        generateNormals(geometry, model.creaseDegrees);
    } else {
        if (weldsAgain) {
            separateCorners(geometry);
        }
        repairNormals(geometry);
    }
    if (weldsAgain) {
        weldVertices(geometry);
    }
}

Geometry finishPart(ModelPart part, const ModelParts& model, const Path& file) {
    Geometry geometry = std::move(part.geometry);
    finishNormals(geometry, model);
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

ModelParts partsOf(ForeignModel model, const Path& file) {
    constexpr float creaseDegrees = 50;
    if (!model.geometryRefusal.empty()) {
        throw Error(file, model.geometryRefusal);
    }
    // The reader has checked all this, but a damaged file may have had Assimp write over its memory.
    parallelFor(model.meshes.size(),
                [&](std::size_t mesh) { model.meshes[mesh] = checkedGeometry(std::move(model.meshes[mesh]), file); });
    std::vector<std::size_t> usesLeft(model.meshes.size());
    std::size_t triangleCount = 0;
    for (const ForeignInstance& instance : model.instances) {
        ++usesLeft[instance.mesh];
        triangleCount += model.meshes[instance.mesh].indices.size() / 3;
    }
    checkTriangleCount(triangleCount, file);

    ModelParts result{.metresPerUnit = model.metresPerUnit, .creaseDegrees = creaseDegrees, .isWelded = true};
    std::ranges::transform(model.sideFiles, std::back_inserter(result.sideFiles), fromUtf8);
    result.parts.reserve(model.instances.size());
    for (const ForeignInstance& instance : model.instances) {
        Geometry& mesh = model.meshes[instance.mesh];
        const ForeignMaterial& material = model.materials[mesh.materialSlot];
        Geometry own = --usesLeft[instance.mesh] == 0 ? std::exchange(mesh, {}) : Geometry(mesh);
        result.parts.push_back(
            {instance.name, std::move(own), instance.toWorld, 0, material.isDefault ? "" : material.name});
    }
    return result;
}

ModelParts readModelParts(const Path& file, const IsCancelled& isCancelled) {
    return isGltfFile(file) ? readGltfParts(file) : partsOf(readForeignModel(file, isCancelled), file);
}

std::vector<Geometry> finishParts(ModelParts model, const Path& file) {
    std::vector<Geometry> finished(model.parts.size());
    parallelFor(finished.size(),
                [&](std::size_t part) { finished[part] = finishPart(std::move(model.parts[part]), model, file); });
    return finished;
}

} // namespace nacre
