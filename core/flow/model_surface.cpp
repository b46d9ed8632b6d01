#include "core/flow/model_surface.h"

#include "core/base/mesh_streams.h"

#include <algorithm>

namespace nacre {
namespace {

/// A brush reaches round an edge of up to about 110 degrees, but not to the back of a thin wall.
constexpr float leastFacingCosine = -0.35F;

/// Appends an attribute at the corners of each of a part's triangles.
template <typename Value>
void appendCorners(std::vector<std::array<Value, 3>>& triangles, const Mesh& mesh, const MeshPart& part,
                   Attribute attribute) {
    const std::span<const Value> values = streamOf<Value>(mesh, attribute);
    const auto corner = [&](std::uint32_t index) {
        return values[indicesOf(mesh)[part.firstIndex + index]];
    };
    for (std::uint32_t index = 0; index < part.indexCount; index += 3) {
        triangles.push_back({corner(index), corner(index + 1), corner(index + 2)});
    }
}

std::vector<Triangle> trianglesOf(const Mesh& mesh) {
    std::vector<Triangle> triangles;
    for (const MeshPart& part : mesh.parts) {
        appendCorners(triangles, mesh, part, Attribute::Position);
    }
    return triangles;
}

/// Twice as long as the triangle's area.
glm::vec3 areaNormal(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

glm::mat2 edgesOf(const std::array<glm::vec2, 3>& uvs) {
    return {uvs[1] - uvs[0], uvs[2] - uvs[0]};
}

} // namespace

ModelSurface::ModelSurface(const Mesh& mesh, const std::set<std::uint32_t>& paintedSlots) : m_tree(trianglesOf(mesh)) {
    for (const MeshPart& part : mesh.parts) {
        if (paintedSlots.contains(part.materialSlot)) {
            appendCorners(m_uvs, mesh, part, Attribute::Uv0);
        } else {
            m_uvs.resize(m_uvs.size() + part.indexCount / 3);
        }
    }
    double area = 0;
    double uvArea = 0;
    for (std::uint32_t triangle = 0; triangle < m_uvs.size(); ++triangle) {
        if (chartOf(triangle)) {
            area += glm::length(areaNormal(m_tree.triangle(triangle)));
            uvArea += std::abs(glm::determinant(edgesOf(m_uvs[triangle])));
        }
    }
    m_mapLength = uvArea == 0 ? 1 : static_cast<float>(std::sqrt(area / uvArea));
}

std::optional<SurfaceHit> ModelSurface::pick(const PickRay& ray) const {
    const std::optional<TriangleTree::Hit> hit = m_tree.cast(ray);
    if (!hit) {
        return std::nullopt;
    }
    std::optional<Chart> chart = chartOf(hit->triangle);
    if (!chart) {
        return std::nullopt;
    }
    const glm::vec3 position = ray.origin + hit->distance * ray.direction;
    chart->uv += chart->perSpace() * (position - chart->position);
    chart->position = position;
    const glm::vec3 normal = glm::normalize(areaNormal(m_tree.triangle(hit->triangle)));
    return SurfaceHit{*chart, glm::faceforward(normal, ray.direction, normal)};
}

std::vector<Chart> ModelSurface::chartsWithin(const Ball& ball, const glm::vec3& normal) const {
    std::vector<Chart> facing;
    std::vector<Chart> turnedAway;
    for (const std::uint32_t triangle : m_tree.touchedBy(ball)) {
        if (const std::optional<Chart> chart = chartOf(triangle)) {
            const float cosine = glm::dot(glm::normalize(areaNormal(m_tree.triangle(triangle))), normal);
            (cosine > leastFacingCosine ? facing : turnedAway).push_back(*chart);
        }
    }
    // With nothing facing it, the brush is on the back of a sheet.
    return facing.empty() ? turnedAway : facing;
}

std::optional<Chart> ModelSurface::chartOf(std::uint32_t triangle) const {
    const Triangle& corners = m_tree.triangle(triangle);
    const glm::mat2x3 edges(corners[1] - corners[0], corners[2] - corners[0]);
    const Chart chart{corners[0], m_uvs[triangle][0], edges * glm::inverse(edgesOf(m_uvs[triangle])), m_uvs[triangle]};
    const float stretch = glm::determinant(glm::transpose(chart.perUv) * chart.perUv);
    return std::isnormal(stretch) && stretch > 0 ? std::optional(chart) : std::nullopt;
}

} // namespace nacre
