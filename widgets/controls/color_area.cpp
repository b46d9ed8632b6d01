#include "widgets/controls/color_area.h"

#include "widgets/controls/keys.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace nacre {
namespace {

constexpr int stripWidth = 20;
constexpr int areaHeight = 150;
constexpr double markerRadius = 5;

} // namespace

QColor Hsv::toColor() const {
    return QColor::fromHsvF(static_cast<float>(std::fmod(hue, 1)), static_cast<float>(saturation),
                            static_cast<float>(value))
        .toRgb();
}

Hsv Hsv::movedTo(const QColor& color) const {
    return {color.hsvHueF() < 0 ? hue : color.hsvHueF(), color.valueF() == 0 ? saturation : color.hsvSaturationF(),
            color.valueF()};
}

ColorArea::ColorArea(Kind kind) : m_kind(kind) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setFixedHeight(areaHeight);
    setAccessibleName(kind == Kind::Hue ? tr("Hue strip") : tr("Saturation and value"));
    if (kind == Kind::Hue) {
        setFixedWidth(stripWidth);
    }
}

void ColorArea::setColor(const Hsv& color) {
    m_color = color;
    update();
}

QPointF ColorArea::marker() const {
    return m_kind == Kind::Hue ? QPointF(0.5, m_color.hue) : QPointF(m_color.saturation, 1 - m_color.value);
}

void ColorArea::moveMarker(const QPointF& place) {
    const double across = std::clamp(place.x(), 0.0, 1.0);
    const double down = std::clamp(place.y(), 0.0, 1.0);
    Q_EMIT edited(m_kind == Kind::Hue ? Hsv{down, m_color.saturation, m_color.value}
                                      : Hsv{m_color.hue, across, 1 - down});
}

void ColorArea::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto fill = [&](const QPoint& end, const QGradientStops& stops) {
        QLinearGradient gradient({}, end);
        gradient.setStops(stops);
        painter.setBrush(gradient);
        painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);
    };
    if (m_kind == Kind::Hue) {
        QGradientStops hues;
        for (int sixth = 0; sixth <= 6; ++sixth) {
            hues.emplace_back(sixth / 6.0, Hsv{sixth / 6.0, 1, 1}.toColor());
        }
        fill({0, height()}, hues);
    } else {
        fill({width(), 0}, {{0, Qt::white}, {1, Hsv{m_color.hue, 1, 1}.toColor()}});
        fill({0, height()}, {{0, Qt::transparent}, {1, Qt::black}});
    }
    const QPointF centre(marker().x() * width(), marker().y() * height());
    const double radius = markerRadius + (hasFocus() ? 1 : 0);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme::withAlpha(Qt::black, 150), 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, radius, radius);
    }
}

void ColorArea::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ColorArea::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        moveMarker({event->position().x() / width(), event->position().y() / height()});
    }
}

void ColorArea::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 0.01;
    const QPointF move = QPointF(wayOf(event->key())) * step;
    if (move.isNull()) {
        QWidget::keyPressEvent(event);
    } else {
        moveMarker(marker() + move);
    }
}

} // namespace nacre
