// A curve on a grid, with a handle on it for each stop.
#pragma once

#include "widgets/controls/ramp_canvas.h"

namespace nacre {

class CurveCanvas : public RampCanvas {
public:
    /// The grid spans `values` from bottom to top, and grows to take in a stop that lies beyond.
    explicit CurveCanvas(const Range& values);

    QPointF handleOf(const Stop& stop) const override;

protected:
    Stop stopOnRamp(double place) const override;
    Stop movedTo(Stop stop, const QPointF& point) const override;
    double distance(const Stop& stop, const QPointF& point) const override;
    void paintRamp(QPainter& painter) const override;
    void paintHandle(QPainter& painter, const Stop& stop, const QColor& outline) const override;
    void settle() override;

private:
    double yOf(double value) const;

    Range m_usual;
    Range m_shown;
};

} // namespace nacre
