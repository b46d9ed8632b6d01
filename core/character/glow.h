// The light that a mesh's glowing triangles cast on the rest of it.
#pragma once

#include "core/character/occluders.h"

#include <vector>

namespace nacre {

/// Triangles that glow evenly, on both faces.
struct Glow {
    std::span<const std::uint32_t> indices;
    float luminance = 0;
};

/// Stands for the triangles by small discs of equal power, as in Keller 1997, "Instant Radiosity".
class GlowingDiscs {
public:
    GlowingDiscs(std::span<const glm::vec3> positions, std::span<const Glow> glows, std::size_t batches);

    /// The luminance that they give a white matte surface.
    float lightAt(const glm::vec3& origin, const glm::vec3& normal, const Occluders& occluders) const;

private:
    struct Disc {
        glm::vec3 center;
        glm::vec3 normal;
        float area;
        float luminance;
    };

    std::vector<Disc> m_discs; ///< Whole batches of rays.
};

} // namespace nacre
