#include "core/mesh/assimp_file.h"
#include "core/mesh/each_index.h"
#include "core/mesh/model_geometry.h"

#include <assimp/postprocess.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace nacre {
namespace {

/// In a file with no normals, edges sharper than this stay sharp.
constexpr float creaseDegrees = 50;

struct Instance {
    const aiMesh* mesh;
    glm::dmat4 toWorld;
    const aiNode* node;
};

glm::vec3 toVector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

/// One of FBX's global settings, which Assimp passes on in whatever type it likes.
double settingOf(const aiScene& scene, const char* name, double fallback) {
    double number = fallback;
    if (scene.mMetaData != nullptr && !scene.mMetaData->Get(name, number)) {
        if (float single = 0; scene.mMetaData->Get(name, single)) {
            number = single;
        } else if (std::int32_t whole = 0; scene.mMetaData->Get(name, whole)) {
            number = whole;
        }
    }
    return number;
}

/// Assimp 5.2 stands a DAE file upright in its root node, but leaves a Z-up FBX file on its back.
glm::dmat4 toUpright(const aiScene& scene) {
    constexpr double zAxis = 2;
    const bool isOnItsBack = settingOf(scene, "UpAxis", 1) == zAxis && scene.mRootNode->mTransformation.IsIdentity();
    const double sign = settingOf(scene, "UpAxisSign", 1) < 0 ? -1 : 1;
    return isOnItsBack ? glm::dmat4(glm::dmat3(1, 0, 0, 0, 0, -sign, 0, sign, 0)) : glm::dmat4(1);
}

double metresPerUnit(const aiScene& scene) {
    const double centimetres = settingOf(scene, "UnitScaleFactor", 0);
    return std::isnormal(centimetres) && centimetres > 0 ? centimetres / 100 : 1;
}

std::vector<Instance> findInstances(const aiScene& scene) {
    struct Visit {
        const aiNode* node;
        glm::dmat4 parentToWorld;
    };
    std::vector<Instance> instances;
    std::vector<Visit> pending{{scene.mRootNode, toUpright(scene)}};
    while (!pending.empty()) {
        const auto [node, parentToWorld] = pending.back();
        pending.pop_back();
        const glm::dmat4 toWorld = parentToWorld * glm::dmat4(glm::transpose(glm::make_mat4(node->mTransformation[0])));
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
            instances.push_back({scene.mMeshes[mesh], toWorld, node});
        }
        for (unsigned child = node->mNumChildren; child > 0; --child) {
            pending.push_back({node->mChildren[child - 1], toWorld});
        }
    }
    return instances;
}

/// Refuses a scene before Assimp's slower steps, which assume finite positions, get to see it.
void checkScene(const aiScene& scene, const Path& file) {
    std::size_t triangleCount = 0;
    for (const Instance& instance : findInstances(scene)) {
        for (const aiFace& face : std::span(instance.mesh->mFaces, instance.mesh->mNumFaces)) {
            triangleCount += std::max(face.mNumIndices, 2U) - 2;
        }
        checkTriangleCount(triangleCount, file);
        for (const aiVector3D& position : std::span(instance.mesh->mVertices, instance.mesh->mNumVertices)) {
            checkPosition(toVector(position), file);
        }
    }
}

Geometry readMesh(const aiMesh& mesh) {
    Geometry geometry;
    const auto read = [&](auto& values, const auto& valueAt) {
        values.resize(mesh.mNumVertices);
        forEachIndex(values.size(), [&](std::size_t vertex) { values[vertex] = valueAt(vertex); });
    };
    read(geometry.positions, [&](std::size_t vertex) { return toVector(mesh.mVertices[vertex]); });
    if (mesh.HasNormals()) {
        read(geometry.normals, [&](std::size_t vertex) { return toVector(mesh.mNormals[vertex]); });
    }
    if (mesh.HasNormals() && mesh.HasTangentsAndBitangents()) {
        read(geometry.tangents, [&](std::size_t vertex) {
            const glm::vec3 tangent = toVector(mesh.mTangents[vertex]);
            const glm::vec3 bitangent = toVector(mesh.mBitangents[vertex]);
            return glm::vec4(tangent, glm::dot(glm::cross(geometry.normals[vertex], tangent), bitangent));
        });
    }
    for (unsigned set = 0; set < uvSetCount && mesh.HasTextureCoords(set); ++set) {
        // Assimp's V starts at an image's bottom.
        const aiVector3D* uvs = mesh.mTextureCoords[set];
        read(geometry.uvSets[set], [&](std::size_t vertex) { return glm::vec2(uvs[vertex].x, 1 - uvs[vertex].y); });
    }
    if (mesh.HasVertexColors(0)) {
        read(geometry.colors, [&](std::size_t vertex) {
            const aiColor4D& color = mesh.mColors[0][vertex];
            return glm::vec4(color.r, color.g, color.b, color.a);
        });
    }
    geometry.indices.reserve(std::size_t{3} * mesh.mNumFaces);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3) {
            geometry.indices.insert(geometry.indices.end(), face.mIndices, face.mIndices + 3);
        }
    }
    return geometry;
}

} // namespace

ModelParts readAssimpParts(Assimp::Importer& importer, const Path& file) {
    checkScene(*importer.GetScene(), file);
    const aiScene* scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    if (scene == nullptr) {
        throw Error(file, std::string("cannot be turned into triangles: ") + importer.GetErrorString());
    }

    const std::vector<const aiMaterial*> materials = materialsBySlot(*scene);
    ModelParts model{.metresPerUnit = metresPerUnit(*scene), .creaseDegrees = creaseDegrees, .isIndexed = false};
    const std::vector<Instance> instances = findInstances(*scene);
    model.parts.resize(instances.size());
    parallelFor(instances.size(), [&](std::size_t index) {
        const Instance& instance = instances[index];
        if (Geometry geometry = readMesh(*instance.mesh); !geometry.indices.empty()) {
            const auto material = std::ranges::find(materials, scene->mMaterials[instance.mesh->mMaterialIndex]);
            geometry.materialSlot = static_cast<std::uint32_t>(material - materials.begin());
            const std::string name = (*material)->GetName().C_Str();
            model.parts[index] = {instance.node->mName.C_Str(), checkedGeometry(std::move(geometry), file),
                                  instance.toWorld, 0, name == AI_DEFAULT_MATERIAL_NAME ? "" : name};
        }
    });
    std::erase_if(model.parts, [](const ModelPart& part) { return part.geometry.indices.empty(); });
    return model;
}

} // namespace nacre
