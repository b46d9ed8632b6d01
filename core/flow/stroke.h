// Lays a brush's dabs evenly along the path of a pen, however often the pen reports.
#pragma once

#include "core/flow/brush.h"

namespace nacre {

class Stroke {
public:
    /// Between dabs, in radii of the brush.
    static constexpr float spacing = 0.25F;

    Stroke(std::shared_ptr<const PaintSurface> surface, const Brush& brush)
        : m_surface(std::move(surface)), m_brush(brush) {}

    /// Paints up to `pen`. Returns the tiles that it replaced.
    FlowTiles moveTo(FlowMap& map, const PenPoint& pen);
    /// The next move starts afresh, and paints nothing on the way there.
    void lift() { m_lastDab.reset(); }

private:
    std::shared_ptr<const PaintSurface> m_surface;
    Brush m_brush;
    std::optional<PenPoint> m_lastDab;
    bool m_awaitsHeading = false; ///< A comb cannot lay its first dab until it knows which way it goes.
};

} // namespace nacre
