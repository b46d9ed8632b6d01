#include "core/mesh/topology.h"

#include "core/mesh/each_index.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace nacre {
namespace {

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// Some attributes of a geometry's vertices, as numbers.
class VertexKeys {
public:
    VertexKeys(const std::vector<std::span<const float>>& attributes, std::size_t vertexCount) {
        for (const std::span<const float> values : attributes) {
            if (!values.empty()) {
                m_attributes.push_back({values, values.size() / vertexCount});
            }
        }
    }

    std::uint64_t hash(std::size_t vertex) const {
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        std::uint64_t state = 0;
        for (const Attribute& attribute : m_attributes) {
            for (const float value : attribute.of(vertex)) {
                // Adding zero turns -0 into +0, so that equal values hash alike.
                state = (std::rotl(state, 23) ^ std::bit_cast<std::uint32_t>(value + 0.0F)) * goldenRatio;
            }
        }
        return state >> 32;
    }

    bool agree(std::size_t first, std::size_t second) const {
        return std::ranges::all_of(m_attributes, [&](const Attribute& attribute) {
            return std::ranges::equal(attribute.of(first), attribute.of(second));
        });
    }

private:
    struct Attribute {
        std::span<const float> values;
        std::size_t width;

        std::span<const float> of(std::size_t vertex) const { return values.subspan(vertex * width, width); }
    };

    std::vector<Attribute> m_attributes;
};

/// Enters `vertex` in a hash table that several threads fill at once, looking from `slot` on. Returns the slot of its
/// key, which ends up with the lowest vertex that has the key, whatever the order of the calls.
std::size_t enter(std::uint32_t vertex, std::size_t slot, const VertexKeys& keys, std::span<std::uint32_t> table) {
    for (;; slot = (slot + 1) & (table.size() - 1)) {
        const std::atomic_ref entry(table[slot]);
        std::uint32_t holder = entry.load(std::memory_order_relaxed);
        while (holder == none || keys.agree(holder, vertex)) {
            if (holder < vertex || entry.compare_exchange_weak(holder, vertex, std::memory_order_relaxed)) {
                return slot;
            }
        }
    }
}

/// The normal of a corner's triangle, and the corner's angle.
glm::vec4 facetAt(const Geometry& geometry, Corner corner) {
    const auto edgeTo = [&](Corner other) {
        return glm::dvec3(geometry.positions[geometry.indices[other]]) -
               glm::dvec3(geometry.positions[geometry.indices[corner]]);
    };
    const glm::dvec3 first = edgeTo(nextCorner(corner));
    const glm::dvec3 second = edgeTo(previousCorner(corner));
    const glm::dvec3 area = glm::cross(first, second);
    return {directionOr(area, {}), std::atan2(glm::length(area), glm::dot(first, second))};
}

std::vector<glm::vec3> smoothCornerNormals(const Geometry& geometry, float creaseDegrees) {
    // At a pole, comparing each triangle with all the others would take quadratic time.
    constexpr std::size_t mostCompared = 256;
    const float leastCosine = std::cos(glm::radians(creaseDegrees));
    std::vector<glm::vec3> normals(geometry.indices.size(), glm::vec3(0));
    forEachVertex(weldedIndices(geometry, {numbersOf(geometry.positions)}), [&](std::span<const Corner> corners) {
        thread_local std::vector<glm::vec4> facets;
        facets.resize(corners.size());
        std::ranges::transform(corners, facets.begin(), [&](Corner corner) { return facetAt(geometry, corner); });
        const std::size_t step = 1 + corners.size() / mostCompared;
        for (std::size_t own = 0; own < corners.size(); ++own) {
            for (std::size_t other = 0; other < corners.size(); other += step) {
                if (glm::dot(glm::vec3(facets[own]), glm::vec3(facets[other])) >= leastCosine) {
                    normals[corners[own]] += glm::vec3(facets[other]) * facets[other].w;
                }
            }
        }
    });
    return normals;
}

} // namespace

std::vector<std::uint32_t> weldedIndices(const Geometry& geometry,
                                         const std::vector<std::span<const float>>& attributes) {
    const std::size_t vertexCount = geometry.positions.size();
    const VertexKeys keys(attributes, vertexCount);
    std::vector<std::uint32_t> table(std::bit_ceil(vertexCount + vertexCount / 2), none);
    // Hashing first leaves the second loop so short that its cache misses overlap.
    std::vector<std::uint32_t> slots(vertexCount);
    forEachIndex(vertexCount, [&](std::size_t vertex) {
        slots[vertex] = static_cast<std::uint32_t>(keys.hash(vertex) & (table.size() - 1));
    });
    forEachIndex(vertexCount, [&](std::size_t vertex) {
        slots[vertex] =
            static_cast<std::uint32_t>(enter(static_cast<std::uint32_t>(vertex), slots[vertex], keys, table));
    });
    std::vector<std::uint32_t> welded = geometry.indices;
    forEachValue(welded, [&](std::uint32_t& index) { index = table[slots[index]]; });
    return welded;
}

void forEachVertex(std::span<const std::uint32_t> indices, const std::function<void(std::span<const Corner>)>& visit) {
    const std::size_t vertexCount = indices.empty() ? 0 : std::size_t{std::ranges::max(indices)} + 1;
    // A counting sort. Each entry starts as the end of its vertex's corners, and is counted down to their start.
    std::vector<std::uint32_t> starts(vertexCount + 1, 0);
    for (const std::uint32_t vertex : indices) {
        ++starts[vertex];
    }
    std::inclusive_scan(starts.begin(), starts.end(), starts.begin());
    std::vector<Corner> corners(indices.size());
    for (auto corner = static_cast<Corner>(indices.size()); corner > 0; --corner) {
        corners[--starts[indices[corner - 1]]] = corner - 1;
    }
    forEachIndex(vertexCount, [&](std::size_t vertex) {
        if (const std::size_t count = starts[vertex + 1] - starts[vertex]; count > 0) {
            visit(std::span(corners).subspan(starts[vertex], count));
        }
    });
}

void weldVertices(Geometry& geometry) {
    std::vector<std::span<const float>> attributes;
    forEachAttribute([&](const auto& values) { attributes.push_back(numbersOf(values)); }, geometry);
    geometry.indices = weldedIndices(geometry, attributes);
    removeUnusedVertices(geometry);
}

void separateCorners(Geometry& geometry) {
    gatherVertices(geometry, geometry.indices);
    std::iota(geometry.indices.begin(), geometry.indices.end(), 0);
}

void generateNormals(Geometry& geometry, float creaseDegrees) {
    std::vector<glm::vec3> normals = creaseDegrees > 0 ? smoothCornerNormals(geometry, creaseDegrees)
                                                       : std::vector(geometry.indices.size(), glm::vec3(0));
    forEachIndex(normals.size(), [&](std::size_t corner) {
        normals[corner] = directionOr(normals[corner], {});
        if (normals[corner] == glm::vec3(0)) {
            normals[corner] = directionOr(areaOf(geometry, corner / 3), {0, 0, 1});
        }
    });
    separateCorners(geometry);
    geometry.normals = std::move(normals);
}

} // namespace nacre
