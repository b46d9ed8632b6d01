#include "core/mesh/gltf_accessor.h"
#include "core/mesh/model_geometry.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace nacre {
namespace {

struct Instance {
    const tinygltf::Mesh* mesh;
    glm::dmat4 toWorld;
    std::string nodeName;
};

glm::dmat4 toParent(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        return glm::make_mat4(node.matrix.data());
    }
    glm::dmat4 matrix(1);
    if (node.translation.size() == 3) {
        matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
    }
    if (const std::vector<double>& xyzw = node.rotation; xyzw.size() == 4) {
        matrix *= glm::mat4_cast(glm::normalize(glm::dquat(xyzw[3], xyzw[0], xyzw[1], xyzw[2])));
    }
    if (node.scale.size() == 3) {
        matrix = glm::scale(matrix, glm::make_vec3(node.scale.data()));
    }
    return matrix;
}

/// The meshes of the default scene, in its order. A file with no scene shows each of its meshes once.
std::vector<Instance> findInstances(const GltfFile& file) {
    const tinygltf::Model& model = file.model();
    std::vector<Instance> instances;
    if (model.scenes.empty()) {
        for (const tinygltf::Mesh& mesh : model.meshes) {
            instances.push_back({&mesh, glm::dmat4(1)});
        }
        return instances;
    }

    struct Visit {
        int node;
        glm::dmat4 parentToWorld;
    };
    std::vector<Visit> pending;
    const auto schedule = [&](const std::vector<int>& nodes, const glm::dmat4& parentToWorld) {
        for (std::size_t count = nodes.size(); count > 0; --count) {
            pending.push_back({nodes[count - 1], parentToWorld});
        }
    };
    schedule(file.at(model.scenes, std::max(model.defaultScene, 0), "scene").nodes, glm::dmat4(1));
    std::vector<bool> visited(model.nodes.size());
    while (!pending.empty()) {
        const Visit visit = pending.back();
        pending.pop_back();
        const tinygltf::Node& node = file.at(model.nodes, visit.node, "node");
        if (visited[visit.node]) {
            throw Error(file.path(), fmt::format("node {} is its own ancestor, or has two parents", visit.node));
        }
        visited[visit.node] = true;
        const glm::dmat4 toWorld = visit.parentToWorld * toParent(node);
        if (node.mesh >= 0) {
            instances.push_back({&file.at(model.meshes, node.mesh, "mesh"), toWorld, node.name});
        }
        schedule(node.children, toWorld);
    }
    return instances;
}

/// From the JSON alone.
std::size_t triangleCount(const GltfFile& file, const tinygltf::Primitive& primitive) {
    const auto positions = primitive.attributes.find("POSITION");
    if (positions == primitive.attributes.end()) {
        return 0;
    }
    const int accessor = primitive.indices >= 0 ? primitive.indices : positions->second;
    const std::size_t count = file.at(file.model().accessors, accessor, "accessor").count;
    switch (primitive.mode) {
    case TINYGLTF_MODE_TRIANGLES:
        return count / 3;
    case TINYGLTF_MODE_TRIANGLE_STRIP:
    case TINYGLTF_MODE_TRIANGLE_FAN:
        return count < 3 ? 0 : count - 2;
    default:
        return 0;
    }
}

/// As section 3.7.2.1 of the glTF 2.0 specification orders them.
std::vector<std::uint32_t> toTriangleList(std::vector<std::uint32_t> vertices, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        vertices.resize(vertices.size() / 3 * 3);
        return vertices;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t first = 0; first + 2 < vertices.size(); ++first) {
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            list.insert(list.end(), {vertices[first + 1], vertices[first + 2], vertices[0]});
        } else {
            const std::size_t odd = first % 2;
            list.insert(list.end(), {vertices[first], vertices[first + 1 + odd], vertices[first + 2 - odd]});
        }
    }
    return list;
}

Geometry readPrimitive(const GltfFile& file, const tinygltf::Primitive& primitive) {
    const auto read = [&]<typename Vector>(const std::string& name, std::vector<Vector>& values) {
        if (const auto attribute = primitive.attributes.find(name); attribute != primitive.attributes.end()) {
            values = readVectors<Vector>(file, attribute->second);
        }
    };
    Geometry geometry;
    read("POSITION", geometry.positions);
    read("NORMAL", geometry.normals);
    read("TANGENT", geometry.tangents);
    read("COLOR_0", geometry.colors);
    for (std::size_t set = 0; set < uvSetCount; ++set) {
        read(fmt::format("TEXCOORD_{}", set), geometry.uvSets[set]);
    }
    if (primitive.indices >= 0) {
        geometry.indices = readIndices(file, primitive.indices);
    } else {
        geometry.indices.resize(geometry.positions.size());
        std::iota(geometry.indices.begin(), geometry.indices.end(), 0);
    }
    geometry.indices = toTriangleList(std::move(geometry.indices), primitive.mode);
    geometry.materialSlot = file.materialSlot(primitive);
    return geometry;
}

const tinygltf::Material& materialOf(const GltfFile& file, const tinygltf::Primitive& primitive) {
    static const tinygltf::Material none;
    const std::vector<tinygltf::Material>& materials = file.model().materials;
    const std::uint32_t slot = file.materialSlot(primitive);
    return slot < materials.size() ? materials[slot] : none;
}

} // namespace

ModelParts readGltfParts(const Path& file) {
    const GltfFile gltf(file);
    const std::vector<Instance> instances = findInstances(gltf);
    std::size_t total = 0;
    for (const Instance& instance : instances) {
        for (const tinygltf::Primitive& primitive : instance.mesh->primitives) {
            total += std::min(triangleCount(gltf, primitive), maximumTriangleCount + 1);
            checkTriangleCount(total, file);
        }
    }

    ModelParts model;
    for (const tinygltf::Buffer& buffer : gltf.model().buffers) {
        if (!buffer.uri.empty() && !buffer.uri.starts_with("data:")) {
            model.sideFiles.push_back(gltf.resolve(buffer.uri));
        }
    }
    for (const Instance& instance : instances) {
        for (const tinygltf::Primitive& primitive : instance.mesh->primitives) {
            if (triangleCount(gltf, primitive) > 0) {
                const tinygltf::Material& material = materialOf(gltf, primitive);
                model.parts.push_back({instance.nodeName.empty() ? instance.mesh->name : instance.nodeName,
                                       checkedGeometry(readPrimitive(gltf, primitive), file), instance.toWorld,
                                       static_cast<std::size_t>(material.normalTexture.texCoord), material.name});
            }
        }
    }
    return model;
}

} // namespace nacre
