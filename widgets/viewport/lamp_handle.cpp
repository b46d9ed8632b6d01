#include "widgets/viewport/lamp_handle.h"

#include "core/stage/lamp_light.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace nacre {
namespace {

constexpr int sidePixels = 26;
constexpr QPointF middle(sidePixels / 2.0, sidePixels / 2.0);

} // namespace

LampHandle::LampHandle(LampRole role, QWidget& picture) : QWidget(&picture), m_role(role) {
    setFixedSize(sidePixels, sidePixels);
    setCursor(Qt::OpenHandCursor);
    setAccessibleName(tr("%1 handle").arg(titleOf(role)));
    setToolTip(tr("%1\nDrag it outward to move it behind the model").arg(titleOf(role)));
    hide();
}

QString LampHandle::titleOf(LampRole role) {
    return role == LampRole::Key ? tr("Key light") : role == LampRole::Fill ? tr("Fill light") : tr("Rim light");
}

void LampHandle::setLamp(const Lamp& lamp) {
    const glm::vec3 toLight = glm::normalize(lamp.toLight);
    const float bearing = std::atan2(toLight.y, toLight.x);
    const double outward = std::sqrt(std::max(1 - toLight.z, 0.0F) / 2) * ballRadius();
    move((ballCenter() + QPointF(std::cos(bearing), -std::sin(bearing)) * outward - middle).toPoint());
    if (std::exchange(m_lamp, lamp) != lamp) {
        update();
    }
}

QPointF LampHandle::ballCenter() const {
    return QRectF(parentWidget()->rect()).center();
}

double LampHandle::ballRadius() const {
    constexpr double shareOfPicture = 0.45;
    return shareOfPicture * std::min(parentWidget()->width(), parentWidget()->height());
}

void LampHandle::paintEvent(QPaintEvent*) {
    constexpr double radius = sidePixels / 2.0 - 1;
    const glm::vec3 light = colorOf(m_lamp) + 0.05F;
    const QColor color = displayColor(light / std::max({light.r, light.g, light.b}));
    const bool isBehind = m_lamp.toLight.z < 0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(theme::canvas, 215));
    painter.drawEllipse(middle, radius, radius);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(isBehind ? QBrush() : QBrush(color));
    painter.drawEllipse(middle, radius - 3, radius - 3);
    QFont letters = font();
    letters.setPixelSize(11);
    letters.setBold(true);
    painter.setFont(letters);
    painter.setPen(isBehind ? color : theme::canvas);
    painter.drawText(rect(), Qt::AlignCenter, titleOf(m_role).left(1));
}

void LampHandle::mousePressEvent(QMouseEvent* event) {
    m_drag = newGesture();
    m_grip = event->position() - middle;
    // The other buttons move the camera and the environment, as they do beside it.
    event->setAccepted(event->button() == Qt::LeftButton);
}

void LampHandle::mouseReleaseEvent(QMouseEvent* event) {
    event->setAccepted(event->button() == Qt::LeftButton);
}

void LampHandle::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        event->ignore();
        return;
    }
    constexpr float farthest = 0.995F;
    const QPointF offset =
        (parentWidget()->mapFromGlobal(event->globalPosition()) - m_grip - ballCenter()) / ballRadius();
    glm::vec2 across(offset.x(), -offset.y());
    across /= std::max(glm::length(across) / farthest, 1.0F);
    Lamp lamp = m_lamp;
    lamp.toLight = glm::reflect(glm::vec3(0, 0, -1), glm::vec3(across, std::sqrt(1 - glm::dot(across, across))));
    Q_EMIT edited(lamp, m_drag);
}

} // namespace nacre
