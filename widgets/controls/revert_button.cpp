#include "widgets/controls/revert_button.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {

RevertButton::RevertButton(QString subject) : m_subject(std::move(subject)) {
    setFixedSize(widthPixels, theme::controlHeight);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
}

void RevertButton::setDeparture(Departure departure) {
    if (std::exchange(m_departure, departure) == departure) {
        return;
    }
    const QString purpose =
        departure == Departure::Overridden ? tr("Revert %1 to the parent's") : tr("Reset %1 to its default");
    setAccessibleName(purpose.arg(m_subject));
    setToolTip(plainToolTip(accessibleName()));
    setVisible(departure != Departure::None);
    update();
}

void RevertButton::paintEvent(QPaintEvent*) {
    constexpr int iconPixels = 14;
    constexpr double dotRadius = 2;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const bool isPointedAt = underMouse() || hasFocus();
    if (isPointedAt) {
        painter.setBrush(theme::hover);
        painter.drawRoundedRect(rect().adjusted(1, 3, -1, -3), theme::cornerRadius, theme::cornerRadius);
    }
    // Most values of a material are changed ones, so those get no more than a dot.
    if (m_departure == Departure::Changed && !isPointedAt) {
        painter.setBrush(theme::faintText);
        painter.drawEllipse(QRectF(rect()).center(), dotRadius, dotRadius);
        return;
    }
    static const std::array icons{theme::icon("reset"), theme::icon("revert")};
    icons[m_departure == Departure::Overridden ? 1 : 0].paint(&painter, (width() - iconPixels) / 2,
                                                              (height() - iconPixels) / 2, iconPixels, iconPixels);
}

} // namespace nacre
