#include "widgets/controls/curve_canvas.h"

#include "core/schema/ramp.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {
namespace {

constexpr int canvasHeight = 170;
constexpr int gridCells = 4;
constexpr double handleRadius = 4;

double rounded(double value) {
    constexpr double steps = 1000;
    return std::round(value * steps) / steps;
}

} // namespace

CurveCanvas::CurveCanvas(const Range& values) : m_usual(values), m_shown(values) {
    setFixedHeight(canvasHeight);
}

void CurveCanvas::settle() {
    m_shown = m_usual;
    for (const Stop& stop : ramp().stops) {
        m_shown = {std::min(m_shown.lowest, stop.value.value.x), std::max(m_shown.highest, stop.value.value.x)};
    }
}

double CurveCanvas::yOf(double value) const {
    return std::lerp(height() - insetPixels, insetPixels,
                     (value - m_shown.lowest) / (m_shown.highest - m_shown.lowest));
}

QPointF CurveCanvas::handleOf(const Stop& stop) const {
    return {xOf(stop.place), yOf(stop.value.value.x)};
}

Stop CurveCanvas::stopOnRamp(double place) const {
    return {place, rounded(curveAt(ramp(), place))};
}

Stop CurveCanvas::movedTo(Stop, const QPointF& point) const {
    const double share = (yOf(m_shown.lowest) - point.y()) / (yOf(m_shown.lowest) - yOf(m_shown.highest));
    return {placeAt(point.x()), rounded(std::lerp(m_shown.lowest, m_shown.highest, std::clamp(share, 0.0, 1.0)))};
}

double CurveCanvas::distance(const Stop& stop, const QPointF& point) const {
    return QLineF(handleOf(stop), point).length();
}

void CurveCanvas::paintRamp(QPainter& painter) const {
    const QRectF grid(QPointF(xOf(0), yOf(m_shown.highest)), QPointF(xOf(1), yOf(m_shown.lowest)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);
    painter.setPen(theme::raised);
    for (int line = 0; line <= gridCells; ++line) {
        const double x = std::floor(grid.left() + grid.width() * line / gridCells) + 0.5;
        const double y = std::floor(grid.top() + grid.height() * line / gridCells) + 0.5;
        painter.drawLine(QLineF(x, grid.top(), x, grid.bottom()));
        painter.drawLine(QLineF(grid.left(), y, grid.right(), y));
    }
    painter.setPen(theme::faintText);
    painter.drawText(grid.adjusted(5, 2, 0, 0), Qt::AlignTop, QString::number(m_shown.highest));
    painter.drawText(grid.adjusted(0, 0, -5, -2), Qt::AlignBottom | Qt::AlignRight, QString::number(m_shown.lowest));

    QPolygonF curve;
    for (int column = 0; column <= width(); ++column) {
        const double place = static_cast<double>(column) / width();
        curve.emplace_back(xOf(place), yOf(curveAt(ramp(), place)));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(theme::accent, 24));
    painter.drawPolygon(QPolygonF(curve) << grid.bottomRight() << grid.bottomLeft());
    painter.setPen(QPen(theme::accent, 1.5));
    painter.drawPolyline(curve);
}

void CurveCanvas::paintHandle(QPainter& painter, const Stop& stop, const QColor& outline) const {
    painter.setPen(QPen(outline, 1.5));
    painter.setBrush(outline == theme::dimText ? theme::field : outline);
    painter.drawEllipse(handleOf(stop), handleRadius, handleRadius);
}

} // namespace nacre
