#include "core/bake/islands.h"

#include "core/bake/unfolding.h"
#include "core/base/bounds.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace nacre {
namespace {

struct Island : Bounds<glm::vec2> {
    glm::vec2 corner{0}; ///< Where `lowest` goes.
};

/// For each vertex, one that stands for all that triangles join it to.
std::vector<std::uint32_t> findRoots(std::span<const std::uint32_t> indices, std::size_t vertices) {
    std::vector<std::uint32_t> parents(vertices);
    std::iota(parents.begin(), parents.end(), 0U);
    const auto rootOf = [&](std::uint32_t vertex) {
        while (parents[vertex] != vertex) {
            parents[vertex] = parents[parents[vertex]];
            vertex = parents[vertex];
        }
        return vertex;
    };
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        const std::uint32_t root = rootOf(indices[corner - corner % 3]);
        parents[rootOf(indices[corner])] = root;
    }
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
        parents[vertex] = rootOf(vertex);
    }
    return parents;
}

/// In rows, the tallest first. Returns the side of the square that holds them.
float shelve(std::vector<Island*> islands) {
    constexpr float gapShare = 0.008F;
    std::ranges::stable_sort(islands, std::greater(), [](const Island* island) { return island->size().y; });
    const auto areaWith = [&](float gap) {
        return std::accumulate(islands.begin(), islands.end(), 0.0F, [&](float sum, const Island* island) {
            return sum + (island->size().x + gap) * (island->size().y + gap);
        });
    };
    const float area = areaWith(0);
    const float gap = std::min(gapShare * std::sqrt(area), std::sqrt(area / static_cast<float>(islands.size())) / 2);
    const float width = std::sqrt(areaWith(gap));
    glm::vec2 next(gap / 2);
    glm::vec2 reach(std::numeric_limits<float>::min());
    for (Island* island : islands) {
        if (next.x + island->size().x / 2 > width && next.x > gap) {
            next = {gap / 2, reach.y + gap / 2};
        }
        island->corner = next;
        reach = glm::max(reach, next + island->size() + gap / 2);
        next.x += island->size().x + gap;
    }
    return std::max(reach.x, reach.y);
}

} // namespace

std::vector<glm::vec2> separateIslands(const Mesh& mesh) {
    const std::span<const glm::vec2> uvs = uvSetOf(mesh, 0);
    const std::vector<std::uint32_t> roots = findRoots(indicesOf(mesh), uvs.size());
    std::map<std::uint32_t, Island> islands;
    for (std::size_t vertex = 0; vertex < uvs.size(); ++vertex) {
        islands[roots[vertex]].add(uvs[vertex]);
    }
    std::vector<Island*> list(islands.size());
    std::ranges::transform(islands, list.begin(), [](auto& entry) { return &entry.second; });
    const float side = shelve(std::move(list));
    std::vector<glm::vec2> places(uvs.size());
    for (std::size_t vertex = 0; vertex < uvs.size(); ++vertex) {
        const Island& island = islands.at(roots[vertex]);
        places[vertex] = (uvs[vertex] - island.lowest + island.corner) / side;
    }
    return places;
}

} // namespace nacre
