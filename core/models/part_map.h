// Which part of a mesh is seen at each pixel, for picking and for outlines.
#pragma once

#include <nacre/mesh.h>
#include <nacre/render_state.h>

#include <glm/glm.hpp>

#include <optional>

namespace nacre {

/// All that a PartMap depends on.
struct PartView {
    std::shared_ptr<const Mesh> mesh;
    std::vector<Cull> culls;  ///< One for each of Mesh::parts.
    glm::mat4 worldToClip{1}; ///< A perspective.
    glm::ivec2 size{1};

    bool operator==(const PartView&) const = default;
};

/// It is drawn on the processor, and needs no preparation. Cut-outs and glass count as solid, and no vertex is moved.
class PartMap {
public:
    explicit PartMap(PartView view);

    const PartView& view() const { return m_view; }

    /// The material slot at a pixel, counted from the top left.
    std::optional<std::uint32_t> slotAt(glm::ivec2 pixel) const {
        const bool isInside = pixel.x >= 0 && pixel.y >= 0 && pixel.x < m_view.size.x && pixel.y < m_view.size.y;
        const std::uint32_t slot = isInside ? m_slots[indexOf(pixel)] : noSlot;
        return slot == noSlot ? std::nullopt : std::optional(slot);
    }

private:
    static constexpr std::uint32_t noSlot = ~0U;

    /// Each is a pixel's x and y times the distance ahead of the eye, and that distance.
    using Corners = std::array<glm::dvec3, 3>;

    std::size_t indexOf(glm::ivec2 pixel) const { return static_cast<std::size_t>(pixel.y) * m_view.size.x + pixel.x; }
    void draw(const Corners& corners, Cull cull, std::uint32_t slot, std::vector<double>& nearness);

    PartView m_view;
    std::vector<std::uint32_t> m_slots;
};

} // namespace nacre
