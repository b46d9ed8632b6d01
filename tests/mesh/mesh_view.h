// A Mesh's streams as typed arrays, and the checks that every mesh must pass.
#pragma once

#include "core/base/bytes.h"
#include "core/mesh/mesh.h"
#include "tests/support/fixtures.h"

#include <glm/glm.hpp>

namespace nacre::test {

struct MeshView {
    explicit MeshView(const std::string& nameOrFile) : mesh(loadMesh(nameOrFile)) {}

    const Blob& stream(Attribute attribute) const {
        return std::ranges::find(mesh.streams, attribute, &VertexStream::attribute)->floats;
    }

    /// Twice the area of the triangle whose indices start at `first`, along its normal.
    glm::vec3 areaAt(std::size_t first) const {
        const glm::vec3 origin = positions[indices[first]];
        return glm::cross(positions[indices[first + 1]] - origin, positions[indices[first + 2]] - origin);
    }

    /// The directions in which U and V grow on that triangle, in world units for each UV unit.
    glm::mat2x3 uvAxesAt(std::size_t first) const {
        const std::span<const std::uint32_t> at = indices.subspan(first, 3);
        return glm::mat2x3(positions[at[1]] - positions[at[0]], positions[at[2]] - positions[at[0]]) *
               glm::inverse(glm::mat2(uvs[at[1]] - uvs[at[0]], uvs[at[2]] - uvs[at[0]]));
    }

    glm::vec3 bitangent(std::size_t vertex) const {
        return glm::cross(normals[vertex], glm::vec3(tangents[vertex])) * tangents[vertex].w;
    }

    Mesh mesh;
    std::span<const std::uint32_t> indices = valuesOf<std::uint32_t>(mesh.indices);
    std::span<const glm::vec3> positions = valuesOf<glm::vec3>(stream(Attribute::Position));
    std::span<const glm::vec3> normals = valuesOf<glm::vec3>(stream(Attribute::Normal));
    std::span<const glm::vec4> tangents = valuesOf<glm::vec4>(stream(Attribute::Tangent));
    std::span<const glm::vec2> uvs = valuesOf<glm::vec2>(stream(Attribute::Uv0));
    std::span<const glm::vec4> colors = valuesOf<glm::vec4>(stream(Attribute::Color));
};

template <typename Vector>
bool isNear(const Vector& actual, const Vector& expected) {
    return glm::distance(actual, expected) < 1e-4F;
}

inline void verifyWellFormed(const MeshView& view) {
    QCOMPARE(view.mesh.streams.size(), 8);
    for (const VertexStream& stream : view.mesh.streams) {
        QCOMPARE(stream.floats.size, view.positions.size() * floatCount(stream.attribute) * sizeof(float));
        QVERIFY(std::ranges::all_of(valuesOf<float>(stream.floats), [](float value) { return std::isfinite(value); }));
    }
    QVERIFY(std::ranges::max(view.indices) < view.positions.size());
    std::size_t covered = 0;
    for (const MeshPart& part : view.mesh.parts) {
        QCOMPARE(part.firstIndex, covered);
        covered += part.indexCount;
    }
    QCOMPARE(covered, view.indices.size());

    const glm::vec3 center(view.mesh.center[0], view.mesh.center[1], view.mesh.center[2]);
    float reach = 0;
    float worstLength = 0;
    for (std::size_t vertex = 0; vertex < view.positions.size(); ++vertex) {
        reach = std::max(reach, glm::distance(view.positions[vertex], center));
        worstLength = std::max({worstLength, std::abs(glm::length(view.normals[vertex]) - 1),
                                std::abs(glm::length(glm::vec3(view.tangents[vertex])) - 1),
                                std::abs(std::abs(view.tangents[vertex].w) - 1)});
    }
    VERIFY_NEAR(worstLength, 0, 1e-4);
    VERIFY_NEAR(reach, view.mesh.radius, 1e-4F * reach);
}

} // namespace nacre::test
