// Olano and Greer, "Triangle Scan Conversion using 2D Homogeneous Coordinates" (1997), which needs no clipping.
#include "core/models/part_map.h"

#include "core/base/mesh_streams.h"

#include <algorithm>
#include <limits>
#include <span>

namespace nacre {
namespace {

/// The first and the last pixel whose centre may lie in the triangle. The last comes first if there is none.
std::array<glm::ivec2, 2> pixelBounds(const std::array<glm::dvec3, 3>& corners, glm::ivec2 size) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    glm::dvec2 lowest(endless);
    glm::dvec2 highest(-endless);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const glm::dvec3& corner = corners[index];
        const glm::dvec3& next = corners[(index + 1) % corners.size()];
        if (corner.z > 0) {
            const glm::dvec2 pixel = glm::dvec2(corner) / corner.z;
            lowest = glm::min(lowest, pixel);
            highest = glm::max(highest, pixel);
        }
        if ((corner.z > 0) != (next.z > 0)) {
            // An edge that passes the eye runs off the picture, toward the side on which it passes.
            const glm::dvec2 side = glm::mix(corner, next, corner.z / (corner.z - next.z));
            lowest = glm::mix(lowest, glm::dvec2(-endless), glm::lessThanEqual(side, glm::dvec2(0)));
            highest = glm::mix(highest, glm::dvec2(endless), glm::greaterThanEqual(side, glm::dvec2(0)));
        }
    }
    return {glm::ivec2(glm::ceil(glm::clamp(lowest - 0.5, glm::dvec2(0), glm::dvec2(size)))),
            glm::ivec2(glm::floor(glm::clamp(highest - 0.5, glm::dvec2(-1), glm::dvec2(size - 1))))};
}

} // namespace

PartMap::PartMap(PartView view) : m_view(std::move(view)), m_slots(indexOf({0, m_view.size.y}), noSlot) {
    const Mesh& mesh = *m_view.mesh;
    const glm::dvec2 half = glm::dvec2(m_view.size) / 2.0;
    const glm::dmat4x3 clipToPixel({half.x, 0, 0}, {0, -half.y, 0}, {0, 0, 0}, {half, 1});
    const glm::dmat4x3 worldToPixel = clipToPixel * glm::dmat4(m_view.worldToClip);
    const auto positions = streamOf<glm::vec3>(mesh, Attribute::Position);
    std::vector<glm::dvec3> placed(positions.size());
    std::ranges::transform(positions, placed.begin(),
                           [&](const glm::vec3& position) { return worldToPixel * glm::dvec4(position, 1); });

    std::vector<double> nearness(m_slots.size(), 0);
    for (std::size_t index = 0; index < mesh.parts.size(); ++index) {
        const MeshPart& part = mesh.parts[index];
        const auto indices = indicesOf(mesh).subspan(part.firstIndex, part.indexCount);
        for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
            draw({placed[indices[first]], placed[indices[first + 1]], placed[indices[first + 2]]}, m_view.culls[index],
                 part.materialSlot, nearness);
        }
    }
}

void PartMap::draw(const Corners& corners, Cull cull, std::uint32_t slot, std::vector<double>& nearness) {
    const glm::dmat3 edges(glm::cross(corners[1], corners[2]), glm::cross(corners[2], corners[0]),
                           glm::cross(corners[0], corners[1]));
    // Rows run downward, so that of a front face is negative.
    const double volume = glm::dot(corners[0], edges[0]);
    if (!std::isnormal(volume) || cull == (volume < 0 ? Cull::Front : Cull::Back)) {
        return;
    }
    const auto [first, last] = pixelBounds(corners, m_view.size);
    const double scale = 1 / volume;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            // The corners' weights, over the distance.
            const glm::dvec3 weights = glm::dvec3(x + 0.5, y + 0.5, 1) * edges * scale;
            const double sum = weights.x + weights.y + weights.z;
            const std::size_t pixel = indexOf({x, y});
            if (std::min({weights.x, weights.y, weights.z}) >= 0 && sum > nearness[pixel]) {
                nearness[pixel] = sum;
                m_slots[pixel] = slot;
            }
        }
    }
}

} // namespace nacre
