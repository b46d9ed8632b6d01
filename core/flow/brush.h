// The four brushes, and one dab of them.
#pragma once

#include "core/flow/flow_map.h"
#include "core/flow/paint_surface.h"

namespace nacre {

/// Each draws the velocity toward a target.
enum class BrushKind {
    Comb,   ///< Full speed along the stroke.
    Vortex, ///< Full speed around the brush's middle.
    Smooth, ///< The mean under the brush.
    Erase,  ///< Rest.
};

struct Brush {
    BrushKind kind = BrushKind::Comb;
    float size = 0.15F;     ///< The diameter, as a share of the map's side.
    float strength = 0.4F;  ///< How far one dab goes toward the target, at its middle and at full pressure.
    bool clockwise = false; ///< For a vortex.
    glm::vec2 axisSigns{1}; ///< As in FlowSettings.

    float radiusOn(const PaintSurface& surface) const { return size * surface.mapLength() / 2; }
};

/// Where a pen is on a surface.
struct PenPoint {
    glm::vec3 position{0};
    glm::vec3 normal = FlatSurface::towardViewer;
    float pressure = 1;
};

struct Dab {
    PenPoint pen;
    glm::vec3 heading{0}; ///< Of length 1, for a comb.
};

/// The tiles that the dab changes, as they are after it.
FlowTiles paintDab(const FlowMap& map, const PaintSurface& surface, const Brush& brush, const Dab& dab);

} // namespace nacre
