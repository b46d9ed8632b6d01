// A mesh as something to paint on, through its first UV set.
#pragma once

#include "core/flow/triangle_tree.h"

#include <nacre/mesh.h>

#include <set>

namespace nacre {

struct SurfaceHit {
    Chart chart;      ///< Its position and UV are those of the hit.
    glm::vec3 normal; ///< Of the face that was hit.
};

class ModelSurface final : public PaintSurface {
public:
    /// Parts in other material slots than `paintedSlots` hide what is behind them, and take no paint.
    ModelSurface(const Mesh& mesh, const std::set<std::uint32_t>& paintedSlots);

    /// Nothing where the ray first meets nothing that takes paint.
    std::optional<SurfaceHit> pick(const PickRay& ray) const;

    float mapLength() const override { return m_mapLength; }
    std::vector<Chart> chartsWithin(const Ball& ball, const glm::vec3& normal) const override;

private:
    std::optional<Chart> chartOf(std::uint32_t triangle) const;

    TriangleTree m_tree;
    std::vector<std::array<glm::vec2, 3>> m_uvs; ///< By triangle. All zero where it takes no paint.
    float m_mapLength = 1;
};

} // namespace nacre
