#include "widgets/controls/toggle_switch.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {
namespace {

constexpr int margin = 4;

} // namespace

ToggleSwitch::ToggleSwitch() {
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(trackSize + QSize(2 * margin, 2 * margin));
}

void ToggleSwitch::paintSwitch(QPainter& painter, const QRectF& track, bool on, bool locked) {
    const double radius = track.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(on ? theme::withAlpha(theme::accent, locked ? 70 : 255) : theme::field);
    painter.drawRoundedRect(track, radius, radius);
    painter.setBrush(on ? theme::onAccent : theme::faintText);
    const QPointF knob(on ? track.right() - radius : track.left() + radius, track.center().y());
    painter.drawEllipse(knob, radius * 0.68, radius * 0.68);
}

void ToggleSwitch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF track(QPoint(margin, margin), trackSize);
    paintSwitch(painter, track, isChecked(), !isEnabled());
    if (hasFocus()) {
        painter.setPen(theme::dimText);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(track.adjusted(-1.5, -1.5, 1.5, 1.5), height() / 2.5, height() / 2.5);
    }
}

} // namespace nacre
