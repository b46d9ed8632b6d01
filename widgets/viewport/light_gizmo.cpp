#include "widgets/viewport/light_gizmo.h"

#include "widgets/controls/scrub_field.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QMouseEvent>
#include <QPainter>
#include <glm/gtc/constants.hpp>

namespace nacre {
namespace {

constexpr int sidePixels = 88;
constexpr int marginPixels = 5;
constexpr float ballRadiusPixels = 28;
constexpr float handleRadiusPixels = 4.5F;
constexpr float pixelsPerRadian = ballRadiusPixels / glm::half_pi<float>();
constexpr float farthestRadians = 0.95F * glm::pi<float>();
constexpr QColor lampColor(0xff, 0xe2, 0x9a);

glm::vec3 directionAt(QPointF offset) {
    const glm::vec2 outward(offset.x(), -offset.y());
    const float angle = std::min(glm::length(outward) / pixelsPerRadian, farthestRadians);
    return {angle == 0 ? outward : glm::normalize(outward) * std::sin(angle), std::cos(angle)};
}

QPointF offsetOf(const glm::vec3& direction) {
    const float angle = std::atan2(glm::length(glm::vec2(direction)), direction.z);
    const float bearing = std::atan2(direction.y, direction.x);
    const float pixels = std::min(angle * pixelsPerRadian, sidePixels / 2.0F - marginPixels);
    return QPointF(std::cos(bearing), -std::sin(bearing)) * pixels;
}

} // namespace

LightGizmo::LightGizmo(QWidget* parent)
    : QWidget(parent), m_intensity(new ScrubField({{0, 10}, {0, 1000}, tr("Light")})),
      m_shadows(new QCheckBox(tr("Shadows"), this)) {
    setFixedSize(sidePixels, sidePixels + 2 * theme::controlHeight + marginPixels);
    setCursor(Qt::OpenHandCursor);
    setAccessibleName(tr("Key light direction"));
    setToolTip(tr("Drag to move the key light"));
    m_intensity->setParent(this);
    m_intensity->setGeometry(marginPixels, sidePixels, sidePixels - 2 * marginPixels, theme::controlHeight);
    m_intensity->setAccessibleName(tr("Key light intensity"));
    m_intensity->setToolTip(m_intensity->accessibleName());
    connect(m_intensity, &ScrubField::edited, this, [this](double intensity, Gesture gesture) {
        Lamp light = m_light;
        light.intensity = static_cast<float>(intensity);
        Q_EMIT edited(light, gesture);
    });
    m_shadows->setGeometry(
        m_intensity->geometry().adjusted(0, 0, marginPixels, 0).translated(0, theme::controlHeight + marginPixels / 2));
    m_shadows->setCursor(Qt::ArrowCursor);
    m_shadows->setFocusPolicy(Qt::TabFocus);
    m_shadows->setToolTip(tr("The key light casts shadows"));
    connect(m_shadows, &QCheckBox::clicked, this, &LightGizmo::shadowsToggled);
}

void LightGizmo::setShadows(bool on) {
    m_shadows->setChecked(on);
}

void LightGizmo::setLight(const Lamp& light) {
    m_intensity->setValue(light.intensity);
    if (std::exchange(m_light, light) != light) {
        update();
    }
}

QPointF LightGizmo::ballCenter() const {
    return {width() / 2.0, sidePixels / 2.0};
}

void LightGizmo::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(theme::panel, 215));
    painter.drawRoundedRect(rect(), 2 * theme::cornerRadius, 2 * theme::cornerRadius);

    const QPointF handle = ballCenter() + offsetOf(m_light.toLight);
    QRadialGradient glow(handle, ballRadiusPixels * (1.1 + 0.5 * m_light.toLight.z));
    glow.setColorAt(0, theme::text);
    glow.setColorAt(1, theme::field);
    painter.setPen(theme::outline);
    painter.setBrush(glow);
    painter.drawEllipse(ballCenter(), ballRadiusPixels, ballRadiusPixels);

    const bool isBehind = m_light.toLight.z < 0;
    painter.setPen(QPen(isBehind ? lampColor : theme::canvas, 1.5));
    painter.setBrush(isBehind ? theme::canvas : lampColor);
    painter.drawEllipse(handle, handleRadiusPixels, handleRadiusPixels);
}

void LightGizmo::mousePressEvent(QMouseEvent* event) {
    m_drag = newGesture();
    mouseMoveEvent(event);
}

void LightGizmo::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        Lamp light = m_light;
        light.toLight = directionAt(event->position() - ballCenter());
        Q_EMIT edited(light, m_drag);
    }
}

} // namespace nacre
