#include "widgets/controls/draft_canvas.h"

#include "core/schema/draft.h"
#include "widgets/controls/keys.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace nacre {
namespace {

constexpr int canvasHeight = 184;
constexpr int largestCellPixels = 26;
constexpr int marginPixels = 4;
constexpr QColor warpColor(0xe6, 0xdd, 0xcb);
constexpr QColor weftColor(0x4a, 0x6c, 0x96);

/// The part of a thread that lies on top in one cell. It runs on into a neighbour where it stays on top.
QRectF floatIn(const QRectF& cell, bool isWarp, bool joinsBefore, bool joinsAfter) {
    const double side = 0.1 * cell.width();
    const double before = joinsBefore ? -0.5 * cell.width() : -0.5 * side;
    const double after = joinsAfter ? 0.5 * cell.width() : 0.5 * side;
    return isWarp ? cell.adjusted(side, before, -side, after) : cell.adjusted(before, side, after, -side);
}

} // namespace

DraftCanvas::DraftCanvas() {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setFixedHeight(canvasHeight);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleDescription(tr("The pale warp runs down, and the blue weft across. Click or drag to change which is "
                                "on top, or use the arrow keys and Space."));
    setToolTip(accessibleDescription());
}

void DraftCanvas::setDraft(const Draft& draft) {
    if (std::exchange(m_draft, draft) != draft) {
        m_cursor = homeOf(m_cursor);
        update();
    }
}

QRect DraftCanvas::areaOf(QPoint crossing) const {
    const QSize room = size().shrunkBy({marginPixels, marginPixels, marginPixels, marginPixels});
    const int side =
        std::clamp(std::min(room.width() / m_draft.width, room.height() / m_draft.height), 1, largestCellPixels);
    const QPoint corner((width() - side * m_draft.width) / 2, (height() - side * m_draft.height) / 2);
    return {corner + crossing * side, QSize(side, side)};
}

QPoint DraftCanvas::crossingAt(QPoint point) const {
    const QRect first = areaOf({});
    const QPointF cells = QPointF(point - first.topLeft()) / first.width();
    return {qFloor(cells.x()), qFloor(cells.y())};
}

QPoint DraftCanvas::homeOf(QPoint crossing) const {
    return {(crossing.x() % m_draft.width + m_draft.width) % m_draft.width,
            (crossing.y() % m_draft.height + m_draft.height) % m_draft.height};
}

void DraftCanvas::paintThreads(QPainter& painter) const {
    const QRect shown(crossingAt({}), crossingAt(rect().bottomRight()));
    const double radius = 0.3 * areaOf({}).width();
    for (int row = shown.top(); row <= shown.bottom(); ++row) {
        for (int column = shown.left(); column <= shown.right(); ++column) {
            const bool isWarp = isWarpUp(m_draft, column, row);
            const auto joins = [&](int step) {
                return isWarpUp(m_draft, column + (isWarp ? 0 : step), row + (isWarp ? step : 0)) == isWarp;
            };
            painter.setBrush(isWarp ? warpColor : weftColor);
            painter.drawRoundedRect(floatIn(areaOf({column, row}), isWarp, joins(-1), joins(1)), radius, radius);
        }
    }
}

void DraftCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.fillRect(rect(), theme::field);
    paintThreads(painter);

    const QRect home = areaOf({}).united(areaOf({m_draft.width - 1, m_draft.height - 1}));
    QPainterPath repeats;
    repeats.addRect(rect());
    repeats.addRect(home);
    painter.fillPath(repeats, theme::withAlpha(theme::field, 190));

    // Shows where the crossings are along a thread that stays on top.
    painter.setPen(theme::withAlpha(theme::field, 60));
    painter.setBrush(Qt::NoBrush);
    for (int column = 1; column < m_draft.width; ++column) {
        painter.drawLine(areaOf({column, 0}).topLeft(), areaOf({column, m_draft.height}).topLeft());
    }
    for (int row = 1; row < m_draft.height; ++row) {
        painter.drawLine(areaOf({0, row}).topLeft(), areaOf({m_draft.width, row}).topLeft());
    }
    painter.setPen(hasFocus() ? theme::accent : theme::faintText);
    painter.drawRect(QRectF(home).adjusted(-0.5, -0.5, 0.5, 0.5));
    if (hasFocus() && m_showsCursor) {
        painter.setPen(QPen(theme::warning, 2));
        painter.drawRect(areaOf(m_cursor));
    }
}

void DraftCanvas::requestCrossings(const QList<QPoint>& crossings, bool raisesWarp, Gesture gesture) {
    const Draft changed = drawDraft(m_draft.width, m_draft.height, [&](int column, int row) {
        return crossings.contains(QPoint(column, row)) ? raisesWarp : isWarpUp(m_draft, column, row);
    });
    if (changed != m_draft) {
        Q_EMIT edited(changed, gesture);
    }
}

/// A quick hand skips crossings between two events, so the whole way from the last is painted.
void DraftCanvas::continueStroke(QPoint point) {
    if (!m_stroke) {
        return;
    }
    Stroke& stroke = *m_stroke;
    const QPoint from = std::exchange(stroke.last, point);
    const int steps = std::max((point - from).manhattanLength(), 1);
    QList<QPoint> crossings;
    for (int step = 0; step <= steps; ++step) {
        if (const QPoint passed = from + (point - from) * step / steps; rect().contains(passed)) {
            crossings.push_back(homeOf(crossingAt(passed)));
        }
    }
    requestCrossings(crossings, stroke.raisesWarp, stroke.gesture);
}

void DraftCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    m_cursor = homeOf(crossingAt(event->pos()));
    m_showsCursor = false;
    m_stroke = Stroke{!isWarpUp(m_draft, m_cursor.x(), m_cursor.y()), event->pos(), newGesture()};
    continueStroke(event->pos());
}

void DraftCanvas::mouseMoveEvent(QMouseEvent* event) {
    continueStroke(event->pos());
}

void DraftCanvas::mouseReleaseEvent(QMouseEvent*) {
    m_stroke.reset();
}

bool DraftCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void DraftCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint step = wayOf(key);
    if (key == Qt::Key_Space) {
        requestCrossings({m_cursor}, !isWarpUp(m_draft, m_cursor.x(), m_cursor.y()), noGesture);
    } else if (step.isNull()) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_cursor = homeOf(m_cursor + step);
    m_showsCursor = true;
    update();
}

} // namespace nacre
