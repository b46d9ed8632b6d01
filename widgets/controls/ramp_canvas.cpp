#include "widgets/controls/ramp_canvas.h"

#include "core/schema/ramp.h"
#include "widgets/controls/keys.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace nacre {
namespace {

constexpr double grabPixels = 8;
constexpr double dragThresholdPixels = 3;
constexpr int awayPixels = 40;
constexpr double placeSteps = 1000;

bool isRemovalKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
}

} // namespace

RampCanvas::RampCanvas() {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleDescription(tr("Click to add a stop. Drag one to move it, or away to remove it."));
    setToolTip(accessibleDescription());
}

void RampCanvas::setRamp(const Ramp& ramp) {
    if (std::exchange(m_ramp, ramp) != ramp) {
        if (!m_drag) {
            settle();
        }
        update();
    }
}

double RampCanvas::xOf(double place) const {
    return std::lerp(insetPixels, width() - insetPixels, std::clamp(place, 0.0, 1.0));
}

double RampCanvas::placeAt(double x) const {
    return std::round(std::clamp((x - xOf(0)) / (xOf(1) - xOf(0)), 0.0, 1.0) * placeSteps) / placeSteps;
}

void RampCanvas::addStop() {
    std::vector<Stop> bounds = sortedStops(m_ramp);
    bounds.insert(bounds.begin(), Stop{0});
    bounds.push_back(Stop{1});
    Range widest{0, 0};
    for (std::size_t index = 1; index < bounds.size(); ++index) {
        const Range gap{std::max(bounds[index - 1].place, 0.0), std::min(bounds[index].place, 1.0)};
        widest = gap.highest - gap.lowest > widest.highest - widest.lowest ? gap : widest;
    }
    insert(stopOnRamp(placeAt(xOf(std::midpoint(widest.lowest, widest.highest)))), noGesture);
}

void RampCanvas::insert(const Stop& stop, Gesture gesture) {
    if (m_ramp.stops.size() < mostStops) {
        Ramp longer = m_ramp;
        longer.stops.push_back(stop);
        m_selected = m_ramp.stops.size();
        Q_EMIT edited(longer, gesture);
    }
}

void RampCanvas::removeStop() {
    if (m_ramp.stops.size() > 1 && !m_drag) {
        Ramp shorter = m_ramp;
        shorter.stops.erase(shorter.stops.begin() + static_cast<std::ptrdiff_t>(selected()));
        Q_EMIT edited(shorter, noGesture);
    }
}

std::optional<std::size_t> RampCanvas::stopNear(const QPointF& point) const {
    // Of stops that lie on each other, the selected one is on top.
    std::size_t nearest = selected();
    for (std::size_t index = 0; index < m_ramp.stops.size(); ++index) {
        nearest = distance(m_ramp.stops[index], point) < distance(m_ramp.stops[nearest], point) ? index : nearest;
    }
    return distance(m_ramp.stops[nearest], point) <= grabPixels ? std::optional(nearest) : std::nullopt;
}

void RampCanvas::select(std::size_t index) {
    m_selected = index;
    update();
    Q_EMIT selectionChanged();
}

void RampCanvas::selectNeighbour(int direction) {
    std::set<std::pair<double, std::size_t>> order;
    for (std::size_t index = 0; index < m_ramp.stops.size(); ++index) {
        order.emplace(m_ramp.stops[index].place, index);
    }
    const auto rank = std::distance(order.begin(), order.find({m_ramp.stops[selected()].place, selected()}));
    select(std::next(order.begin(), (rank + direction + std::ssize(order)) % std::ssize(order))->second);
}

void RampCanvas::nudge(const QPointF& pixels) {
    Ramp moved = m_ramp;
    Stop& stop = moved.stops[selected()];
    stop = movedTo(stop, handleOf(stop) + pixels);
    Q_EMIT edited(moved, noGesture);
}

bool RampCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isRemovalKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void RampCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRamp(painter);
    for (const Stop& stop : m_ramp.stops) {
        paintHandle(painter, stop, theme::dimText);
    }
    if (!m_drag || !m_drag->isAway) {
        paintHandle(painter, m_ramp.stops[selected()], hasFocus() ? theme::accent : QColor(Qt::white));
    }
}

void RampCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    const QPointF point = event->position();
    const Gesture gesture = newGesture();
    if (const std::optional<std::size_t> index = stopNear(point)) {
        select(*index);
    } else if (m_ramp.stops.size() < mostStops) {
        insert(movedTo(stopOnRamp(placeAt(point.x())), point), gesture);
    } else {
        return;
    }
    m_drag = Drag{m_ramp, point, gesture};
    m_selected = selected();
}

void RampCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        setCursor(stopNear(event->position())       ? Qt::PointingHandCursor
                  : m_ramp.stops.size() < mostStops ? Qt::CrossCursor
                                                    : Qt::ForbiddenCursor);
        return;
    }
    const QPointF moved = event->position() - m_drag->start;
    m_drag->hasMoved = m_drag->hasMoved || moved.manhattanLength() >= dragThresholdPixels;
    if (!m_drag->hasMoved) {
        return;
    }
    Ramp changed = m_drag->ramp;
    const auto stop = changed.stops.begin() + static_cast<std::ptrdiff_t>(m_selected);
    // Past the ends it stays: a stop is often thrown against one.
    m_drag->isAway =
        changed.stops.size() > 1 && (event->pos().y() < -awayPixels || event->pos().y() > height() + awayPixels);
    if (m_drag->isAway) {
        changed.stops.erase(stop);
    } else {
        *stop = movedTo(*stop, handleOf(*stop) + moved);
    }
    Q_EMIT edited(changed, m_drag->gesture);
}

void RampCanvas::mouseReleaseEvent(QMouseEvent*) {
    m_drag.reset();
    settle();
    update();
}

void RampCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && stopNear(event->position())) {
        m_drag.reset();
        Q_EMIT stopActivated();
    }
}

void RampCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr double nudgePixels = 3;
    const int key = event->key();
    const QPointF direction = wayOf(key);
    if (isRemovalKey(*event)) {
        removeStop();
    } else if (key == Qt::Key_Insert || key == Qt::Key_Plus) {
        addStop();
    } else if (isEnter(key)) {
        Q_EMIT stopActivated();
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        selectNeighbour(key == Qt::Key_PageUp ? -1 : 1);
    } else if (!direction.isNull()) {
        nudge(direction * nudgePixels);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace nacre
