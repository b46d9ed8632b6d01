#include "core/character/visibility.h"

#include "core/base/bounds.h"
#include "core/base/diagnostic.h"
#include "core/base/finite.h"
#include "core/base/golden_angle.h"
#include "core/base/mesh_streams.h"
#include "core/base/parallel.h"
#include "core/character/occluders.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace nacre {
namespace {

constexpr std::size_t batchSize = Occluders::raysAtOnce;
constexpr std::size_t verticesPerJob = 256;
/// How far above its surface a ray starts, as a share of the mesh's size.
constexpr float clearance = 1e-4F;

/// The rays of one vertex, about +Z.
struct Hemisphere {
    std::vector<glm::vec3> directions;
    std::vector<glm::vec4> shares; ///< What the fit loses when that ray is stopped.
};

/// The fewer the vertices, the more pixels each one's noise spreads over, and the more rays there is time for.
std::size_t batchesFor(std::size_t vertices) {
    constexpr std::size_t affordableRays = 3'000'000;
    constexpr std::size_t mostBatches = 4;
    return std::clamp<std::size_t>(affordableRays / (vertices * batchSize), 1, mostBatches);
}

Hemisphere makeHemisphere(std::size_t batches) {
    const std::size_t rayCount = batches * batchSize;
    Hemisphere hemisphere{std::vector<glm::vec3>(rayCount), std::vector<glm::vec4>(rayCount)};
    glm::dmat4 products(0);
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        const double height = (static_cast<double>(ray) + 0.5) / static_cast<double>(rayCount);
        const double radius = std::sqrt(1 - height * height);
        const double angle = goldenAngle<double> * static_cast<double>(ray);
        const glm::dvec4 basis(radius * std::cos(angle), radius * std::sin(angle), height, 1);
        hemisphere.directions[ray] = basis;
        products += glm::outerProduct(basis, basis);
    }
    // Harmonics are not orthogonal over half a sphere. Projecting onto them would dim a vertex that nothing hides.
    const glm::dmat4 solver = glm::inverse(products);
    std::ranges::transform(hemisphere.directions, hemisphere.shares.begin(),
                           [&](const glm::vec3& direction) { return solver * glm::dvec4(direction, 1); });
    return hemisphere;
}

/// Moved and scaled into a unit box, where floats are as fine as they can be.
std::vector<glm::vec3> inUnitBox(std::span<const glm::vec3> positions) {
    Bounds<glm::dvec3> bounds;
    for (const glm::vec3& position : positions) {
        if (isFinite(position)) {
            bounds.add(position);
        }
    }
    const glm::dvec3 center = (bounds.lowest + bounds.highest) / 2.0;
    const double size = glm::length(bounds.size());
    std::vector<glm::vec3> moved(positions.size());
    std::ranges::transform(positions, moved.begin(), [&](glm::dvec3 position) { return (position - center) / size; });
    return moved;
}

/// How a vertex's own triangles lie. Neither vector has length 1.
struct Footing {
    glm::vec3 inward{0}; ///< A vertex at the foot of a wall must cast from the floor's side of it.
    glm::vec3 facing{0}; ///< A smoothed normal leans away from it, but the facets must not shade themselves.
};

std::vector<Footing> findFootings(std::span<const glm::vec3> positions, std::span<const std::uint32_t> indices) {
    std::vector<Footing> footings(positions.size());
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const std::span corners = indices.subspan(first, 3);
        const glm::vec3 center = (positions[corners[0]] + positions[corners[1]] + positions[corners[2]]) / 3.0F;
        const glm::vec3 area = glm::cross(positions[corners[0]] - center, positions[corners[1]] - center);
        for (const std::uint32_t corner : corners) {
            footings[corner].inward += center - positions[corner];
            footings[corner].facing += area;
        }
    }
    return footings;
}

/// They depend on the normal alone, so that the two sides of a UV seam cast the same rays. They jump only where it
/// points straight down, which is seldom in view.
glm::mat3 axesAbout(const glm::vec3& normal) {
    const glm::mat3 turn = glm::mat3_cast(glm::quat(glm::vec3(0, 1, 0), normal));
    return {turn[2], turn[0], normal};
}

class Baker {
public:
    explicit Baker(const MeshArrays& mesh)
        : m_mesh(mesh), m_positions(inUnitBox(mesh.positions)), m_footings(findFootings(m_positions, mesh.indices)),
          m_occluders(m_positions, mesh.solid.empty() ? mesh.indices : mesh.solid),
          m_discs(m_positions, mesh.glows, batchesFor(m_positions.size())) {}

    glm::vec4 bake(std::size_t vertex) const {
        const glm::vec3 normal = glm::normalize(m_mesh.normals[vertex]);
        const glm::vec3 tangent = glm::normalize(glm::vec3(m_mesh.tangents[vertex]));
        const glm::vec3 bitangent = glm::cross(normal, tangent) * std::copysign(1.0F, m_mesh.tangents[vertex].w);
        const Footing& footing = m_footings[vertex];
        const glm::vec3 inward = footing.inward - normal * glm::dot(normal, footing.inward);
        const glm::vec3 origin =
            m_positions[vertex] + (normal + inward / std::max(glm::length(inward), clearance)) * clearance;
        if (!isFinite(origin) || !isFinite(bitangent)) {
            return nothingHidden;
        }
        const glm::mat3 axes = axesAbout(normal);
        glm::vec4 fit = castFrom(origin, axes, footing.facing * axes);
        // The mean direction of a cosine lobe is two thirds of its normal.
        if (const float hidden = 1 - fit.w - fit.z * 2 / 3; hidden > 0) {
            fit = glm::mix(fit, nothingHidden, std::min(m_discs.lightAt(origin, normal, m_occluders) / hidden, 1.0F));
        }
        return {axes * glm::vec3(fit) * glm::mat3(tangent, bitangent, normal), fit.w};
    }

private:
    glm::vec4 castFrom(const glm::vec3& origin, const glm::mat3& axes, const glm::vec3& facing) const {
        glm::vec4 fit = nothingHidden;
        const glm::vec3 up = facing * std::copysign(1.0F, facing.z);
        for (std::size_t first = 0; first < m_hemisphere.directions.size(); first += batchSize) {
            const auto directions = std::span(m_hemisphere.directions).subspan(first).first<batchSize>();
            const std::bitset stopped = m_occluders.stop(origin, axes, directions);
            for (std::size_t ray = 0; ray < batchSize; ++ray) {
                if (stopped[ray] && glm::dot(directions[ray], up) >= 0) {
                    fit -= m_hemisphere.shares[first + ray];
                }
            }
        }
        return fit;
    }

    const MeshArrays m_mesh;
    const std::vector<glm::vec3> m_positions;
    const std::vector<Footing> m_footings;
    const Occluders m_occluders;
    const GlowingDiscs m_discs;
    const Hemisphere m_hemisphere = makeHemisphere(batchesFor(m_positions.size()));
};

/// A vertex inside another solid sees nothing, and would smear black over the triangles that reach out of it.
void unbury(std::vector<glm::vec4>& visibility, std::span<const std::uint32_t> indices) {
    const auto isBuried = [](const glm::vec4& fit) {
        return glm::length(fit) < 0.02F;
    };
    std::vector<glm::vec4> sums(visibility.size());
    std::vector<float> counts(visibility.size());
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        for (const std::uint32_t seeing : indices.subspan(first, 3)) {
            for (const std::uint32_t buried : indices.subspan(first, 3)) {
                if (isBuried(visibility[buried]) && !isBuried(visibility[seeing])) {
                    sums[buried] += visibility[seeing];
                    ++counts[buried];
                }
            }
        }
    }
    for (std::size_t vertex = 0; vertex < visibility.size(); ++vertex) {
        visibility[vertex] = counts[vertex] > 0 ? sums[vertex] / counts[vertex] : visibility[vertex];
    }
}

} // namespace

MeshArrays arraysOf(const Mesh& mesh) {
    return {streamOf<glm::vec3>(mesh, Attribute::Position), streamOf<glm::vec3>(mesh, Attribute::Normal),
            streamOf<glm::vec4>(mesh, Attribute::Tangent), indicesOf(mesh)};
}

std::vector<glm::vec4> bakeVisibility(const MeshArrays& mesh) {
    const std::size_t count = mesh.positions.size();
    if (mesh.normals.size() != count || mesh.tangents.size() != count) {
        throw Error({}, "to bake visibility, each vertex needs a position, a normal and a tangent");
    }
    if (mesh.indices.size() % 3 != 0 ||
        std::ranges::any_of(mesh.indices, [&](std::uint32_t index) { return index >= count; })) {
        throw Error({}, "to bake visibility, each triangle needs three of the mesh's vertices");
    }
    std::vector<glm::vec4> visibility(count, nothingHidden);
    if (mesh.indices.empty()) {
        return visibility;
    }
    const Baker baker(mesh);
    parallelFor((count + verticesPerJob - 1) / verticesPerJob, [&](std::size_t job) {
        for (std::size_t vertex = job * verticesPerJob; vertex < std::min((job + 1) * verticesPerJob, count);
             ++vertex) {
            visibility[vertex] = baker.bake(vertex);
        }
    });
    unbury(visibility, mesh.indices);
    return visibility;
}

} // namespace nacre
