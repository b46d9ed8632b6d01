// A model of any size, with normals and UVs but no tangents.
#pragma once

#include "tests/mesh/gltf_builder.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

namespace nacre::bench {

/// As GLB and as OBJ. It has `side` squared vertices, and a material for each of its `stripes`.
inline std::array<Path, 2> writeWavySheet(const test::Scratch& scratch, std::uint32_t side, std::uint32_t stripes = 1) {
    constexpr int unsignedInt = 5125;
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;
    std::vector<std::vector<std::uint32_t>> indices(stripes);
    std::string lines = "mtllib model.mtl\n";
    std::vector<std::string> faceLines(stripes);
    for (std::uint32_t vertex = 0; vertex < side * side; ++vertex) {
        const glm::vec2 uv = glm::vec2(vertex % side, vertex / side) / static_cast<float>(side);
        const float height = std::sin(40 * uv.x) / 40;
        const glm::vec3 normal = glm::normalize(glm::vec3(-std::cos(40 * uv.x), 0, 1));
        positions.insert(positions.end(), {uv.x, uv.y, height});
        normals.insert(normals.end(), {normal.x, normal.y, normal.z});
        uvs.insert(uvs.end(), {uv.x, uv.y});
        lines += fmt::format("v {0} {1} {2}\nvt {0} {1}\nvn {3} 0 {4}\n", uv.x, uv.y, height, normal.x, normal.z);
        if (vertex % side + 1 < side && vertex / side + 1 < side) {
            const std::uint32_t stripe = vertex / side * stripes / side;
            indices[stripe].insert(indices[stripe].end(),
                                   {vertex, vertex + 1, vertex + side, vertex + 1, vertex + side + 1, vertex + side});
            faceLines[stripe] +=
                fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\nf {1}/{1}/{1} {3}/{3}/{3} {2}/{2}/{2}\n",
                            vertex + 1, vertex + 2, vertex + side + 1, vertex + side + 2);
        }
    }
    test::GltfBuilder gltf;
    const test::GltfBuilder::Json attributes{{"POSITION", gltf.addFloats("VEC3", positions)},
                                             {"NORMAL", gltf.addFloats("VEC3", normals)},
                                             {"TEXCOORD_0", gltf.addFloats("VEC2", uvs)}};
    std::string library;
    for (std::uint32_t stripe = 0; stripe < stripes; ++stripe) {
        const std::string name = fmt::format("stripe{}", stripe);
        gltf.json["materials"][stripe]["name"] = name;
        gltf.json["meshes"][0]["primitives"][stripe] = {
            {"attributes", attributes},
            {"material", stripe},
            {"indices", gltf.addAccessor("SCALAR", unsignedInt, indices[stripe])}};
        library += fmt::format("newmtl {}\nKd 0.8 0.4 0.2\n", name);
        lines += fmt::format("usemtl {}\n{}", name, faceLines[stripe]);
    }
    scratch.write("model.mtl", library);
    return {gltf.writeGlb(scratch), scratch.write("model.obj", lines)};
}

} // namespace nacre::bench
