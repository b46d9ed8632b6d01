#include "widgets/controls/toggle_switch.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {
namespace {

constexpr int margin = 4;
constexpr double knobShare = 0.68;

} // namespace

ToggleSwitch::ToggleSwitch() {
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(trackSize + QSize(2 * margin, 2 * margin));
}

void ToggleSwitch::setMixed(bool mixed) {
    if (std::exchange(m_mixed, mixed) != mixed) {
        setAccessibleDescription(mixed ? tr("Mixed") : QString());
        update();
    }
}

void ToggleSwitch::paintSwitch(QPainter& painter, const QRectF& track, bool on, bool locked) {
    const double radius = track.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(on ? theme::withAlpha(theme::accent, locked ? 70 : 255) : theme::field);
    painter.drawRoundedRect(track, radius, radius);
    painter.setBrush(on ? theme::onAccent : theme::faintText);
    const QPointF knob(on ? track.right() - radius : track.left() + radius, track.center().y());
    painter.drawEllipse(knob, radius * knobShare, radius * knobShare);
}

void ToggleSwitch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF track(QPoint(margin, margin), trackSize);
    if (m_mixed) {
        const double radius = track.height() / 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::withAlpha(theme::accent, 70));
        painter.drawRoundedRect(track, radius, radius);
        painter.setBrush(theme::accent);
        painter.drawEllipse(track.center(), radius * knobShare, radius * knobShare);
    } else {
        paintSwitch(painter, track, isChecked(), !isEnabled());
    }
    if (hasFocus()) {
        painter.setPen(theme::dimText);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(track.adjusted(-1.5, -1.5, 1.5, 1.5), height() / 2.5, height() / 2.5);
    }
}

} // namespace nacre
