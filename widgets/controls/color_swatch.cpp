#include "widgets/controls/color_swatch.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QColorDialog>
#include <QPainter>
#include <QScreen>

namespace nacre {

QColor displayColor(const glm::dvec3& linear) {
    return QColor::fromString(toQt(formatHexColor(linear)));
}

ColorSwatch::ColorSwatch() {
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &ColorSwatch::pick);
}

void ColorSwatch::setColor(const Constant& color) {
    if (std::exchange(m_color, color) != color) {
        update();
    }
}

QSize ColorSwatch::sizeHint() const {
    return {64, theme::controlHeight};
}

void ColorSwatch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = displayColor(m_color.value);
    painter.setBrush(color);
    painter.setPen(underMouse() || hasFocus() ? theme::dimText : theme::outline);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
    painter.setPen(theme::withAlpha(qGray(color.rgb()) > 140 ? Qt::black : Qt::white, 190));
    painter.drawText(rect().adjusted(0, 0, -7, 0), Qt::AlignVCenter | Qt::AlignRight, color.name().toUpper());
}

void ColorSwatch::pick() {
    const Gesture gesture = newGesture();
    auto* dialog = new QColorDialog(this);
    dialog->setOption(QColorDialog::DontUseNativeDialog);
    dialog->setCurrentColor(displayColor(m_color.value));
    dialog->setWindowTitle(accessibleName());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::currentColorChanged, this, [this, gesture](const QColor& color) {
        Q_EMIT edited(parseHexColor(color.name().toStdString()).value_or(m_color), gesture);
    });
    connect(dialog, &QDialog::rejected, this, [this, gesture] { Q_EMIT cancelled(gesture); });
    // Under the swatch, since in the middle of the window it would hide the model that it recolours.
    const QSize size = dialog->sizeHint();
    const QRect room = screen()->availableGeometry();
    const QPoint corner = mapToGlobal(rect().bottomRight());
    dialog->move(std::max(corner.x() - size.width(), room.left()), std::min(corner.y(), room.bottom() - size.height()));
    dialog->open();
}

} // namespace nacre
