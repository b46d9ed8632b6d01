#include "widgets/flowpaint/paint_canvas.h"

#include "widgets/theme/theme.h"

#include <QPainter>
#include <QTabletEvent>
#include <glm/gtc/constants.hpp>

namespace nacre {
namespace {

constexpr QColor shadowColor(0, 0, 0, 120);
constexpr float arrowSpacingPixels = 22;
constexpr float slowestArrow = 0.02F;

QPolygonF unitCircle() {
    constexpr int corners = 48;
    QPolygonF circle;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = glm::two_pi<double>() * corner / corners;
        circle.push_back({std::cos(angle), std::sin(angle)});
    }
    return circle;
}

/// Light on dark, so that it shows on any picture.
template <typename Shape>
void drawOutlined(QPainter& painter, const QColor& color, Shape drawShape) {
    for (const auto& [penColor, width] : {std::pair(shadowColor, 2.8), std::pair(color, 1.2)}) {
        painter.setPen(QPen(penColor, width));
        drawShape();
    }
}

} // namespace

PaintCanvas::PaintCanvas(FlowPainter& painter) : m_painter(painter) {
    setMouseTracking(true);
    setTabletTracking(true);
    setCursor(Qt::CrossCursor);
    connect(&painter, &FlowPainter::changed, this, &PaintCanvas::redrawMap);
}

void PaintCanvas::redrawMap() {
    m_mapLayer = {};
    update();
}

std::vector<QPointF> PaintCanvas::arrowPlaces(const QRectF& area) {
    const QSize counts = (area.size() / arrowSpacingPixels).toSize();
    std::vector<QPointF> places;
    for (int row = 0; row < counts.height(); ++row) {
        for (int column = 0; column < counts.width(); ++column) {
            places.emplace_back(area.x() + area.width() * (column + 0.5) / counts.width(),
                                area.y() + area.height() * (row + 0.5) / counts.height());
        }
    }
    return places;
}

void PaintCanvas::drawArrow(QPainter& painter, QPointF place, glm::vec2 velocity) {
    constexpr float halfLengthPixels = 0.38F * arrowSpacingPixels;
    constexpr float longestBarbPixels = 4;
    const float speed = glm::length(velocity);
    if (speed < slowestArrow) {
        return;
    }
    const QPointF along = QPointF(velocity.x, velocity.y) / speed;
    const QPointF aside = QPointF(-along.y(), along.x()) * 0.6;
    const float reach = halfLengthPixels * std::sqrt(std::min(speed, 1.0F));
    const float barb = std::min(reach, longestBarbPixels);
    const QPointF tip = place + along * reach;
    const QList<QLineF> lines{
        {place - along * reach, tip}, {tip, tip - (along + aside) * barb}, {tip, tip - (along - aside) * barb}};
    drawOutlined(painter, theme::text, [&] { painter.drawLines(lines); });
}

void PaintCanvas::paintEvent(QPaintEvent*) {
    const FlowMap* map = m_painter.map();
    if (map == nullptr) {
        return;
    }
    if (const QSize pixels = size() * devicePixelRatio(); m_mapLayer.size() != pixels) {
        m_mapLayer = QPixmap(pixels);
        m_mapLayer.setDevicePixelRatio(devicePixelRatio());
        m_mapLayer.fill(Qt::transparent);
        QPainter layer(&m_mapLayer);
        layer.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        drawMap(layer, *map);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_mapLayer);
    if (m_hover) {
        drawRing(painter, *m_hover);
    }
}

void PaintCanvas::drawRing(QPainter& painter, QPointF position) const {
    const QPolygonF ring = ringAt(position, unitCircle());
    painter.setRenderHint(QPainter::Antialiasing);
    drawOutlined(painter, theme::accent, [&] { painter.drawPolygon(ring); });
}

void PaintCanvas::mousePressEvent(QMouseEvent* event) {
    follow(*event, std::nullopt);
}

void PaintCanvas::mouseMoveEvent(QMouseEvent* event) {
    follow(*event, std::nullopt);
}

void PaintCanvas::mouseReleaseEvent(QMouseEvent* event) {
    follow(*event, std::nullopt);
}

void PaintCanvas::tabletEvent(QTabletEvent* event) {
    follow(*event, static_cast<float>(event->pressure()));
}

void PaintCanvas::leaveEvent(QEvent*) {
    m_hover.reset();
    update();
}

void PaintCanvas::hideEvent(QHideEvent*) {
    m_hover.reset();
    m_last.reset();
}

void PaintCanvas::follow(QSinglePointEvent& event, std::optional<float> penPressure) {
    const Pointer pointer{event.position(), penPressure.value_or(1)};
    const bool wasPainting = m_last.has_value();
    const bool isDown = event.buttons().testFlag(Qt::LeftButton);
    if (!m_last && isDown && event.button() == Qt::LeftButton && event.modifiers() == Qt::NoModifier) {
        if (std::shared_ptr<const PaintSurface> surface = surfaceAt(pointer.position)) {
            m_painter.beginStroke(std::move(surface), event.pointerType() == QPointingDevice::PointerType::Eraser);
            m_last = pointer;
            m_byPen = penPressure.has_value();
        }
    }
    if (m_last && m_byPen == penPressure.has_value()) {
        if (isDown) {
            paintBetween(std::exchange(*m_last, pointer), pointer);
        } else {
            m_last.reset();
        }
    }
    event.setAccepted(wasPainting || m_last);
    const bool movesCamera = !event.isAccepted() && event.buttons() != Qt::NoButton;
    m_hover = movesCamera ? std::nullopt : std::optional(pointer.position);
    update();
}

} // namespace nacre
