#include "core/mesh/tangents.h"

#include "core/mesh/each_index.h"
#include "core/mesh/topology.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <unordered_map>

namespace nacre {
namespace {

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// For each triangle, the direction in which U grows and the bitangent's sign. All zero where there is no such thing.
std::vector<glm::vec4> triangleTangents(const Geometry& geometry, std::span<const glm::vec2> uvs) {
    std::vector<glm::vec4> tangents(geometry.indices.size() / 3, glm::vec4(0));
    forEachIndex(tangents.size(), [&](std::size_t triangle) {
        const std::uint32_t* vertices = &geometry.indices[3 * triangle];
        const glm::dvec3 firstEdge = geometry.positions[vertices[1]] - geometry.positions[vertices[0]];
        const glm::dvec3 secondEdge = geometry.positions[vertices[2]] - geometry.positions[vertices[0]];
        const glm::dvec2 firstStep = uvs[vertices[1]] - uvs[vertices[0]];
        const glm::dvec2 secondStep = uvs[vertices[2]] - uvs[vertices[0]];
        const double uvArea = firstStep.x * secondStep.y - firstStep.y * secondStep.x;
        const glm::vec3 alongU = directionOr((firstEdge * secondStep.y - secondEdge * firstStep.y) * uvArea, {});
        if (alongU != glm::vec3(0) && glm::cross(firstEdge, secondEdge) != glm::dvec3(0)) {
            // V grows downward, so it is a negative area that shows an image the right way round.
            tangents[triangle] = glm::vec4(alongU, uvArea < 0 ? 1 : -1);
        }
    });
    return tangents;
}

/// Disjoint sets of the corners that share a tangent. Each is known by its lowest corner.
class Fans {
public:
    explicit Fans(std::size_t cornerCount) : m_parents(cornerCount) {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    Corner find(Corner corner) {
        while (m_parents[corner] != corner) {
            m_parents[corner] = m_parents[m_parents[corner]];
            corner = m_parents[corner];
        }
        return corner;
    }

    void join(Corner first, Corner second) {
        const auto [lower, higher] = std::minmax({find(first), find(second)});
        m_parents[higher] = lower;
    }

private:
    std::vector<Corner> m_parents;
};

/// The `corners` of one vertex form a fan where their triangles meet edge to edge and have the same handedness.
void joinFans(std::span<const Corner> corners, std::span<const std::uint32_t> welded,
              std::span<const glm::vec4> triangles, Fans& fans) {
    struct Edge {
        std::uint64_t key; ///< The vertex at its far end, and the handedness.
        Corner corner;
    };
    thread_local std::vector<Edge> edges;
    edges.clear();
    for (const Corner corner : corners) {
        if (const float sign = triangles[corner / 3].w; sign != 0) {
            for (const Corner farEnd : {nextCorner(corner), previousCorner(corner)}) {
                edges.push_back({std::uint64_t{welded[farEnd]} << 1 | (sign < 0 ? 1 : 0), corner});
            }
        }
    }
    const Corner lender = edges.empty() ? corners.front() : edges.front().corner;
    std::ranges::sort(edges, {}, &Edge::key);
    for (std::size_t edge = 1; edge < edges.size(); ++edge) {
        if (edges[edge].key == edges[edge - 1].key) {
            fans.join(edges[edge].corner, edges[edge - 1].corner);
        }
    }
    for (const Corner corner : corners) {
        if (triangles[corner / 3].w == 0) {
            fans.join(corner, lender);
        }
    }
}

/// The direction of `vector` within the plane of `normal`, or zero if it is the normal's own.
inline glm::vec3 flatten(const glm::vec3& vector, const glm::vec3& normal) {
    return directionOr(glm::cross(glm::cross(normal, vector), normal), {});
}

/// A triangle's tangent, flattened against the corner's normal and weighted by the corner's angle in that plane.
glm::vec3 cornerShare(const Geometry& geometry, Corner corner, const glm::vec3& alongU) {
    const glm::vec3 normal = geometry.normals[geometry.indices[corner]];
    const auto towards = [&](Corner other) {
        return flatten(geometry.positions[geometry.indices[other]] - geometry.positions[geometry.indices[corner]],
                       normal);
    };
    const float cosine = glm::dot(towards(nextCorner(corner)), towards(previousCorner(corner)));
    return flatten(alongU, normal) * std::acos(std::clamp(cosine, -1.0F, 1.0F));
}

/// Gives each vertex one copy for each of its fans. Returns the fan of every vertex.
std::vector<Corner> splitByFan(Geometry& geometry, Fans& fans) {
    std::vector<Corner> fanOfVertex(geometry.positions.size(), none);
    std::vector<std::uint32_t> sources(geometry.positions.size());
    std::iota(sources.begin(), sources.end(), 0);
    std::unordered_map<std::uint64_t, std::uint32_t> copies;
    for (Corner corner = 0; corner < geometry.indices.size(); ++corner) {
        std::uint32_t& vertex = geometry.indices[corner];
        const Corner fan = fans.find(corner);
        if (fanOfVertex[vertex] == none) {
            fanOfVertex[vertex] = fan;
        } else if (fanOfVertex[vertex] != fan) {
            const auto [copy, isNew] = copies.try_emplace(std::uint64_t{vertex} << 32 | fan, sources.size());
            if (isNew) {
                sources.push_back(vertex);
                fanOfVertex.push_back(fan);
            }
            vertex = copy->second;
        }
    }
    gatherVertices(geometry, sources);
    return fanOfVertex;
}

} // namespace

void generateTangents(Geometry& geometry, std::size_t uvSet) {
    geometry.tangents.clear();
    const std::vector<glm::vec2>& uvs = geometry.uvSets[uvSet];
    if (uvs.empty()) {
        geometry.tangents.resize(geometry.normals.size());
        std::ranges::transform(geometry.normals, geometry.tangents.begin(),
                               [](const glm::vec3& normal) { return glm::vec4(anyPerpendicular(normal), 1); });
        return;
    }
    const std::vector<glm::vec4> triangles = triangleTangents(geometry, uvs);
    const std::vector<std::uint32_t> welded =
        weldedIndices(geometry, {numbersOf(geometry.positions), numbersOf(geometry.normals), numbersOf(uvs)});

    // No fan holds corners of two vertices, so the threads share no entry of these.
    Fans fans(welded.size());
    std::vector<glm::vec4> sums(welded.size(), glm::vec4(0));
    forEachVertex(welded, [&](std::span<const Corner> corners) {
        joinFans(corners, welded, triangles, fans);
        for (const Corner corner : corners) {
            const glm::vec4& triangle = triangles[corner / 3];
            sums[fans.find(corner)] += glm::vec4(cornerShare(geometry, corner, triangle), triangle.w);
        }
    });

    const std::vector<Corner> fanOfVertex = splitByFan(geometry, fans);
    geometry.tangents.resize(fanOfVertex.size());
    forEachIndex(fanOfVertex.size(), [&](std::size_t vertex) {
        const glm::vec4 sum = fanOfVertex[vertex] == none ? glm::vec4(0) : sums[fanOfVertex[vertex]];
        const glm::vec3 normal = geometry.normals[vertex];
        // Shares that cancel each other leave only rounding errors, which may point out of the surface.
        geometry.tangents[vertex] = unitTangent({flatten(sum, normal), sum.w}, normal);
    });
}

glm::vec4 unitTangent(const glm::vec4& tangent, const glm::vec3& normal) {
    // A tangent this close to the normal has no direction in the surface that rounding has not spoilt.
    constexpr float leastSine = 1e-3F;
    const glm::vec3 direction = directionOr(glm::vec3(tangent), normal);
    const bool isUsable = glm::length(glm::cross(direction, normal)) > leastSine;
    return {isUsable ? direction : anyPerpendicular(normal), tangent.w < 0 ? -1 : 1};
}

} // namespace nacre
