#include "core/flow/stroke.h"

#include <utility>

namespace nacre {

FlowTiles Stroke::moveTo(FlowMap& map, const PenPoint& pen) {
    FlowTiles replaced;
    const auto lay = [&](const Dab& dab) {
        replaced.merge(map.exchange(paintDab(map, *m_surface, m_brush, dab)));
    };
    if (!m_lastDab) {
        m_lastDab = pen;
        m_awaitsHeading = m_brush.kind == BrushKind::Comb;
        if (!m_awaitsHeading) {
            lay({pen});
        }
    }
    const PenPoint start = *m_lastDab;
    const float distance = glm::distance(start.position, pen.position);
    const float step = spacing * m_brush.radiusOn(*m_surface);
    const int dabs = static_cast<int>(distance / step);
    for (int count = 1; count <= dabs; ++count) {
        const glm::vec3 heading = (pen.position - start.position) / distance;
        if (std::exchange(m_awaitsHeading, false)) {
            lay({start, heading});
        }
        const float share = static_cast<float>(count) * step / distance;
        m_lastDab = {glm::mix(start.position, pen.position, share), pen.normal,
                     glm::mix(start.pressure, pen.pressure, share)};
        lay({*m_lastDab, heading});
    }
    return replaced;
}

} // namespace nacre
