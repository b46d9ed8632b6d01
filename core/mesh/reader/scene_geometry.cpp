#include "core/mesh/each_index.h"
#include "core/mesh/geometry_checks.h"
#include "core/mesh/reader/scene.h"
#include "core/mesh/topology.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace nacre {
namespace {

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

void takeGeometry(Assimp::Importer& importer, const Path& file, ForeignModel& model) {
    checkScene(*importer.GetScene(), file);
    const aiScene* scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    if (scene == nullptr) {
        throw Error(file, std::string("cannot be turned into triangles: ") + importer.GetErrorString());
    }

    const auto isTriangle = [](const aiFace& face) {
        return face.mNumIndices == 3;
    };
    std::vector<const aiMesh*> used;
    std::map<const aiMesh*, std::uint32_t> numbers;
    std::vector<ForeignInstance> instances;
    for (const auto& [mesh, toWorld, node] : findInstances(*scene)) {
        if (std::ranges::any_of(std::span(mesh->mFaces, mesh->mNumFaces), isTriangle)) {
            const auto [entry, isNew] = numbers.try_emplace(mesh, static_cast<std::uint32_t>(used.size()));
            if (isNew) {
                used.push_back(mesh);
            }
            instances.push_back({node->mName.C_Str(), entry->second, toWorld});
        }
    }

    const std::vector<const aiMaterial*> materials = materialsBySlot(*scene);
    std::vector<Geometry> meshes(used.size());
    parallelFor(used.size(), [&](std::size_t index) {
        Geometry& geometry = meshes[index] = checkedGeometry(readMesh(*used[index]), file);
        weldVertices(geometry);
        const auto material = std::ranges::find(materials, scene->mMaterials[used[index]->mMaterialIndex]);
        geometry.materialSlot = static_cast<std::uint32_t>(material - materials.begin());
    });
    model.metresPerUnit = metresPerUnit(*scene);
    model.meshes = std::move(meshes);
    model.instances = std::move(instances);
}

} // namespace nacre
