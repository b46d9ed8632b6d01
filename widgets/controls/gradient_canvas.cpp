#include "widgets/controls/gradient_canvas.h"

#include "core/schema/ramp.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {
namespace {

constexpr int barHeight = 30;
constexpr double handleRadius = 5.5;
constexpr double pointerHeight = 5;

} // namespace

GradientCanvas::GradientCanvas() {
    setFixedHeight(barHeight + static_cast<int>(pointerHeight + 2 * handleRadius));
}

void GradientCanvas::setTransition(Transition transition) {
    if (std::exchange(m_transition, transition) != transition) {
        update();
    }
}

glm::dvec3 GradientCanvas::colorAt(double place) const {
    const std::vector<Stop> sorted = sortedStops(ramp());
    const auto next = std::ranges::upper_bound(sorted, place, {}, &Stop::place);
    if (m_transition == Transition::Even || next == sorted.begin() || next == sorted.end()) {
        return gradientAt(ramp(), place);
    }
    const Stop& last = *std::prev(next);
    const double share = m_transition == Transition::Steps ? 0 : glm::smoothstep(last.place, next->place, place);
    return glm::mix(last.value.value, next->value.value, share);
}

QPointF GradientCanvas::handleOf(const Stop& stop) const {
    return {xOf(stop.place), height() - handleRadius - 1};
}

Stop GradientCanvas::stopOnRamp(double place) const {
    const glm::dvec3 color = colorAt(place);
    const Constant exact = Constant::ofSize(3, color);
    const bool fitsHex = color == glm::clamp(color, 0.0, 1.0);
    return {place, fitsHex ? parseHexColor(formatHexColor(color)).value_or(exact) : exact};
}

Stop GradientCanvas::movedTo(Stop stop, const QPointF& point) const {
    stop.place = placeAt(point.x());
    return stop;
}

double GradientCanvas::distance(const Stop& stop, const QPointF& point) const {
    return std::abs(xOf(stop.place) - point.x());
}

void GradientCanvas::paintRamp(QPainter& painter) const {
    // Column by column, since Qt would blend in sRGB and the shader blends in linear light.
    QImage colors(width(), 1, QImage::Format_RGB32);
    for (int x = 0; x < width(); ++x) {
        colors.setPixelColor(x, 0, displayColor(colorAt(placeAt(x + 0.5))));
    }
    painter.setPen(theme::outline);
    painter.setBrush(colors);
    painter.drawRoundedRect(QRectF(0.5, 0.5, width() - 1, barHeight - 1), theme::cornerRadius, theme::cornerRadius);
}

void GradientCanvas::paintHandle(QPainter& painter, const Stop& stop, const QColor& outline) const {
    const QPolygonF pin({{0, -handleRadius - pointerHeight},
                         {handleRadius, -handleRadius + 1},
                         {handleRadius, handleRadius},
                         {-handleRadius, handleRadius},
                         {-handleRadius, -handleRadius + 1}});
    painter.setPen(QPen(outline, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(displayColor(stop.value.value));
    painter.drawPolygon(pin.translated(handleOf(stop)));
}

} // namespace nacre
