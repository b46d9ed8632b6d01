#include "widgets/flowpaint/paint_canvas.h"

#include "widgets/controls/key_action.h"
#include "widgets/controls/keys.h"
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

QList<QKeySequence> arrowKeys(Qt::KeyboardModifiers held = {}) {
    return {held | Qt::Key_Left, held | Qt::Key_Right, held | Qt::Key_Up, held | Qt::Key_Down};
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
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleDescription(tr("The arrow keys move the brush, and paint while Shift is held. Enter dabs once."));
    m_brushKeys = {addKeyAction(*this, tr("Move the Brush"), arrowKeys()),
                   addKeyAction(*this, tr("Paint"), arrowKeys(Qt::ShiftModifier)),
                   addKeyAction(*this, tr("Dab Once"), {Qt::Key_Return, Qt::Key_Enter})};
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
    if (m_keyboardPlace) {
        // There is no pointer to show the place, and beside the model no ring either.
        constexpr double armPixels = 5;
        const QPointF place = keyboardPlace();
        const QList<QLineF> cross{QLineF(-armPixels, 0, armPixels, 0).translated(place),
                                  QLineF(0, -armPixels, 0, armPixels).translated(place)};
        drawRing(painter, place);
        drawOutlined(painter, theme::accent, [&] { painter.drawLines(cross); });
    } else if (m_hover) {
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

bool PaintCanvas::takes(const QKeyEvent& event) const {
    const QKeyCombination keys(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key()));
    return std::ranges::any_of(m_brushKeys, [&](const QAction* action) { return action->shortcuts().contains(keys); });
}

bool PaintCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && takes(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

QPointF PaintCanvas::keyboardPlace() const {
    if (!m_keyboardPlace) {
        return m_hover.value_or(QRectF(rect()).center());
    }
    return {m_keyboardPlace->x() * width(), m_keyboardPlace->y() * height()};
}

void PaintCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr double stepPixels = 8;
    // A stroke of the pointer goes on undisturbed.
    if (!takes(*event) || m_last) {
        event->ignore();
        return;
    }
    const bool dabs = wayOf(event->key()).isNull();
    const QPointF from = keyboardPlace();
    QPointF to = from;
    if (!dabs) {
        // Only the last key repeats, so a diagonal is the sum of those that are held.
        m_heldArrows.insert(event->key());
        for (const int key : m_heldArrows) {
            to += wayOf(key) * stepPixels;
        }
    }
    m_keyboardPlace = {std::clamp(to.x() / width(), 0.0, 1.0), std::clamp(to.y() / height(), 0.0, 1.0)};
    const bool paints = !dabs && event->modifiers().testFlag(Qt::ShiftModifier);
    m_keysPaint = m_keysPaint && paints;
    if (paints || dabs) {
        strokeByKeys(from, keyboardPlace());
    }
    m_keysPaint = m_keysPaint && paints;
    update();
}

void PaintCanvas::strokeByKeys(QPointF from, QPointF to) {
    if (!m_keysPaint) {
        std::shared_ptr<const PaintSurface> surface = surfaceAt(from);
        if (!surface) {
            return;
        }
        m_painter.beginStroke(std::move(surface), false);
        m_keysPaint = true;
        paintBetween({from}, {from});
    }
    paintBetween({from}, {to});
}

void PaintCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        m_heldArrows.erase(event->key());
        m_keysPaint = m_keysPaint && event->key() != Qt::Key_Shift;
    }
    event->ignore();
}

void PaintCanvas::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        m_keyboardPlace = {0.5, 0.5};
    }
    QWidget::focusInEvent(event);
}

void PaintCanvas::focusOutEvent(QFocusEvent* event) {
    m_keyboardPlace.reset();
    m_heldArrows.clear();
    m_keysPaint = false;
    QWidget::focusOutEvent(event);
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
    m_keyboardPlace.reset();
    m_keysPaint = false;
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
