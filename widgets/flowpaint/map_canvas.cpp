#include "widgets/flowpaint/map_canvas.h"

#include "widgets/controls/key_action.h"
#include "widgets/controls/keys.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QPainter>
#include <QPainterPath>
#include <QWheelEvent>

namespace nacre {
namespace {

constexpr int marginPixels = 8;
constexpr int repeatVeilAlpha = 170;

glm::vec2 uvAt(QPointF position, const QRectF& mapArea) {
    return {(position.x() - mapArea.x()) / mapArea.width(), (position.y() - mapArea.y()) / mapArea.height()};
}

/// Rest is the panel's grey. Direction gives the hue, and speed the brightness.
QRgb colorOf(glm::vec2 velocity) {
    constexpr glm::vec3 rest(45, 48, 55);
    constexpr glm::vec3 perSpeed(55, 68, 72);
    constexpr glm::vec3 rightward(-55, 22, 18);
    constexpr glm::vec3 downward(32, 8, -52);
    const glm::ivec3 color = rest + perSpeed * glm::length(velocity) + rightward * velocity.x + downward * velocity.y;
    return qRgb(color.r, color.g, color.b);
}

} // namespace

MapCanvas::MapCanvas(FlowPainter& painter) : PaintCanvas(painter) {
    setMinimumSize(160, 120);
    setAccessibleName(tr("Flow map"));
    addViewKeys();
}

void MapCanvas::addViewKeys() {
    constexpr double zoomStep = 1.2;
    constexpr double panStepPixels = 16;
    const std::array<std::pair<QString, Qt::Key>, 4> pans{{{tr("Pan Left"), Qt::Key_Left},
                                                           {tr("Pan Right"), Qt::Key_Right},
                                                           {tr("Pan Up"), Qt::Key_Up},
                                                           {tr("Pan Down"), Qt::Key_Down}}};
    for (const auto& [text, key] : pans) {
        addKeyAction(*this, text, {Qt::CTRL | key}, [this, way = wayOf(key)] {
            m_panPixels += way * panStepPixels;
            redrawMap();
        });
    }
    addKeyAction(*this, tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { zoomAbout(keyboardPlace(), zoomStep); });
    addKeyAction(*this, tr("Zoom Out"), {Qt::Key_Minus}, [this] { zoomAbout(keyboardPlace(), 1 / zoomStep); });
    addKeyAction(*this, tr("Zoom to Fit"), {Qt::Key_F}, [this] {
        m_zoom = 1;
        m_panPixels = {};
        redrawMap();
    });
}

QRectF MapCanvas::mapArea() const {
    const QSizeF room = size().shrunkBy({marginPixels, marginPixels, marginPixels, marginPixels});
    QRectF area({}, QSizeF(mapSize().x, mapSize().y).scaled(room, Qt::KeepAspectRatio) * m_zoom);
    area.moveCenter(QRectF(rect()).center() + m_panPixels);
    return area;
}

glm::vec2 MapCanvas::mapSize() const {
    const FlowMap* map = flowPainter().map();
    return map == nullptr ? glm::ivec2(1) : map->size();
}

FlatSurface MapCanvas::flatSurface() const {
    return {mapSize(), flowPainter().options().wraps};
}

std::shared_ptr<const PaintSurface> MapCanvas::surfaceAt(QPointF) const {
    return std::make_shared<FlatSurface>(flatSurface());
}

void MapCanvas::paintBetween(const Pointer&, const Pointer& to) {
    flowPainter().moveTo({.position = {uvAt(to.position, mapArea()) * mapSize(), 0}, .pressure = to.pressure});
}

QPolygonF MapCanvas::ringAt(QPointF position, const QPolygonF& circle) const {
    const double pixels = flowPainter().options().brush.radiusOn(flatSurface()) * mapArea().width() / mapSize().x;
    return QTransform::fromTranslate(position.x(), position.y()).scale(pixels, pixels).map(circle);
}

void MapCanvas::drawMap(QPainter& painter, const FlowMap& map) {
    const PaintOptions& options = flowPainter().options();
    drawColors(painter, map);
    if (options.showsArrows) {
        drawArrows(painter, map);
    }
    QPainterPath around;
    around.addRect(rect());
    around.addRect(mapArea());
    painter.fillPath(around, options.wraps ? theme::withAlpha(theme::canvas, repeatVeilAlpha) : theme::canvas);
    painter.setPen(theme::faintText);
    painter.drawRect(mapArea());
}

void MapCanvas::drawColors(QPainter& painter, const FlowMap& map) const {
    // Currents are smooth, and this is drawn for every move of the pen.
    constexpr int pixelsPerSample = 2;
    const QRectF area = mapArea();
    const glm::vec2 axisSigns = flowPainter().flow().axisSigns;
    QImage colors(size() / pixelsPerSample + QSize(1, 1), QImage::Format_RGB32);
    for (int y = 0; y < colors.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(colors.scanLine(y));
        for (int x = 0; x < colors.width(); ++x) {
            row[x] = colorOf(map.velocityAt(uvAt(QPointF(x + 0.5, y + 0.5) * pixelsPerSample, area)) * axisSigns);
        }
    }
    painter.drawImage(QRect({}, colors.size() * pixelsPerSample), colors);
}

void MapCanvas::drawArrows(QPainter& painter, const FlowMap& map) const {
    const QRectF area = mapArea();
    const glm::vec2 axisSigns = flowPainter().flow().axisSigns;
    const glm::mat2x3 perUv = flatSurface().chart().perUv;
    for (const QPointF& place : arrowPlaces(area.intersected(rect()))) {
        drawArrow(painter, place, redirect(perUv, map.velocityAt(uvAt(place, area)) * axisSigns));
    }
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    PaintCanvas::mousePressEvent(event);
    m_lastPointer = event->position();
    event->accept();
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    PaintCanvas::mouseMoveEvent(event);
    const QPointF move = event->position() - std::exchange(m_lastPointer, event->position());
    if (!event->isAccepted() && event->buttons() != Qt::NoButton) {
        m_panPixels += move;
        redrawMap();
    }
}

void MapCanvas::zoomAbout(QPointF place, double factor) {
    constexpr Range zooms{0.3, 64};
    const double zoom = std::clamp(m_zoom * factor, zooms.lowest, zooms.highest);
    m_panPixels += (mapArea().center() - place) * (zoom / m_zoom - 1);
    m_zoom = zoom;
    redrawMap();
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerWheelUnit = 1.0015;
    zoomAbout(event->position(), std::pow(zoomPerWheelUnit, event->angleDelta().y()));
}

} // namespace nacre
