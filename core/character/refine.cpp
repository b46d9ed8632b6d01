#include "core/character/refine.h"

#include "core/base/bytes.h"
#include "core/character/visibility.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace nacre {
namespace {

using Corners = std::array<std::uint32_t, 3>;
using Edge = std::pair<std::uint32_t, std::uint32_t>;

class Refiner {
public:
    explicit Refiner(const MeshArrays& mesh) : m_positions(mesh.positions.begin(), mesh.positions.end()) {}

    /// Appends the pieces of a triangle. Whether an edge is cut depends on its length alone, so its two sides agree.
    void split(Corners corners, float longestEdge, std::vector<std::uint32_t>& indices) {
        const std::array lengths{lengthOf(corners[0], corners[1]), lengthOf(corners[1], corners[2]),
                                 lengthOf(corners[2], corners[0])};
        const auto longest = std::ranges::max_element(lengths);
        if (*longest > longestEdge) {
            std::ranges::rotate(corners, corners.begin() + (longest - lengths.begin()));
            const std::uint32_t middle = middleOf(corners[0], corners[1]);
            split({corners[0], middle, corners[2]}, longestEdge, indices);
            split({middle, corners[1], corners[2]}, longestEdge, indices);
        } else {
            indices.insert(indices.end(), corners.begin(), corners.end());
        }
    }

    /// For each new vertex, the two that it lies between.
    const std::vector<Edge>& halved() const { return m_halved; }

private:
    /// 0 where floats cannot tell the edge's middle from its ends, as far from the origin.
    float lengthOf(std::uint32_t from, std::uint32_t to) const {
        constexpr float resolution = 1e-5F;
        const float length = glm::distance(m_positions[from], m_positions[to]);
        return std::isfinite(length) && length > resolution * glm::length(m_positions[from] + m_positions[to]) ? length
                                                                                                               : 0;
    }

    std::uint32_t middleOf(std::uint32_t from, std::uint32_t to) {
        const std::uint64_t key = std::uint64_t{std::min(from, to)} << 32U | std::max(from, to);
        const auto [entry, isNew] = m_middles.try_emplace(key, static_cast<std::uint32_t>(m_positions.size()));
        if (isNew) {
            m_positions.push_back((m_positions[from] + m_positions[to]) / 2.0F);
            m_halved.emplace_back(from, to);
        }
        return entry->second;
    }

    std::vector<glm::vec3> m_positions;
    std::vector<Edge> m_halved;
    std::unordered_map<std::uint64_t, std::uint32_t> m_middles;
};

Blob withMiddles(const VertexStream& stream, std::span<const Edge> halved) {
    if (halved.empty()) {
        return stream.floats;
    }
    const std::size_t width = floatCount(stream.attribute);
    const std::span<const float> old = valuesOf<float>(stream.floats);
    std::vector<float> values(old.begin(), old.end());
    values.reserve(old.size() + halved.size() * width);
    for (const auto& [from, to] : halved) {
        for (std::size_t component = 0; component < width; ++component) {
            values.push_back((values[from * width + component] + values[to * width + component]) / 2);
        }
    }
    return makeBlob(std::move(values));
}

} // namespace

Mesh refineMesh(Mesh mesh) {
    const float longestEdge = longestEdgeInRadii * mesh.radius;
    const MeshArrays arrays = arraysOf(mesh);
    Refiner refiner(arrays);
    std::vector<std::uint32_t> indices(arrays.indices.begin(), arrays.indices.end());
    std::size_t addedVertices = 0;
    for (float limit = 2 * mesh.radius; limit > longestEdge;) {
        limit = std::max(limit / 2, longestEdge);
        std::vector<std::uint32_t> finer;
        std::vector<MeshPart> parts = mesh.parts;
        for (MeshPart& part : parts) {
            const auto first = static_cast<std::uint32_t>(finer.size());
            for (std::size_t corner = part.firstIndex; corner < part.firstIndex + part.indexCount; corner += 3) {
                refiner.split({indices[corner], indices[corner + 1], indices[corner + 2]}, limit, finer);
            }
            part.firstIndex = first;
            part.indexCount = static_cast<std::uint32_t>(finer.size()) - first;
        }
        if (finer.size() > arrays.indices.size() + 3 * mostAddedTriangles) {
            break;
        }
        indices = std::move(finer);
        mesh.parts = std::move(parts);
        addedVertices = refiner.halved().size();
    }
    mesh.indices = makeBlob(std::move(indices));
    for (VertexStream& stream : mesh.streams) {
        stream.floats = withMiddles(stream, std::span(refiner.halved()).first(addedVertices));
    }
    return mesh;
}

} // namespace nacre
