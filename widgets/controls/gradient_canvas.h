// A gradient as a bar of colour, with a handle under it for each stop.
#pragma once

#include "widgets/controls/ramp_canvas.h"

namespace nacre {

class GradientCanvas : public RampCanvas {
public:
    /// How one stop gives way to the next, as in the gradient node.
    enum class Transition { Even, Eased, Steps };

    GradientCanvas();

    void setTransition(Transition transition);
    QPointF handleOf(const Stop& stop) const override;

protected:
    Stop stopOnRamp(double place) const override;
    Stop movedTo(Stop stop, const QPointF& point) const override;
    double distance(const Stop& stop, const QPointF& point) const override;
    void paintRamp(QPainter& painter) const override;
    void paintHandle(QPainter& painter, const Stop& stop, const QColor& outline) const override;

private:
    glm::dvec3 colorAt(double place) const;

    Transition m_transition = Transition::Even;
};

} // namespace nacre
