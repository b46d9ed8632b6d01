#include "widgets/controls/color_swatch.h"

#include "widgets/controls/color_picker.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace nacre {
namespace {

double peakOf(const Constant& color) {
    return std::max({color.value.r, color.value.g, color.value.b, 1.0});
}

} // namespace

QColor displayColor(const glm::dvec3& linear) {
    return QColor::fromString(toQt(formatHexColor(linear)));
}

double stopsOf(const Constant& color) {
    return std::log2(peakOf(color));
}

QColor hueOf(const Constant& color) {
    return displayColor(color.value / peakOf(color));
}

ColorChip::ColorChip() {
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setColor({});
}

void ColorChip::setColor(const Constant& color) {
    setColors({color});
}

void ColorChip::setColors(const std::vector<Constant>& colors) {
    constexpr std::size_t mostShown = 6;
    std::vector<QColor> shown;
    for (const Constant& color : colors) {
        if (shown.size() < mostShown && std::ranges::count(shown, hueOf(color)) == 0) {
            shown.push_back(hueOf(color));
        }
    }
    m_color = colors.front();
    if (std::exchange(m_shown, shown) != shown) {
        update();
    }
}

QSize ColorChip::sizeHint() const {
    return {64, theme::controlHeight};
}

void ColorChip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath shape;
    shape.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
    for (int index = 0; index < std::ssize(m_shown); ++index) {
        painter.setClipRect(rect().adjusted(width() * index / static_cast<int>(m_shown.size()), 0, 0, 0));
        painter.fillPath(shape, m_shown[index]);
    }
    painter.setClipping(false);
    painter.strokePath(shape, underMouse() || hasFocus() ? theme::text : theme::outline);
    painter.setPen(theme::withAlpha(qGray(m_shown.back().rgb()) > 140 ? Qt::black : Qt::white, 200));
    if (const QRect room = rect().adjusted(2, 0, -7, 0); fontMetrics().horizontalAdvance(text()) <= room.width()) {
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, text());
    }
}

ColorSwatch::ColorSwatch(const Range& limits) : m_limits(limits) {
    connect(this, &QAbstractButton::clicked, this, &ColorSwatch::pick);
}

void ColorSwatch::showColors(const std::vector<Constant>& colors) {
    setColors(colors);
    const bool mixed = std::ranges::count(colors, color().value, &Constant::value) != std::ssize(colors);
    const double stops = stopsOf(color());
    const QString intensity = stops > 0 ? QString("  +%1").arg(stops, 0, 'f', 1) : QString();
    setText(mixed ? tr("Mixed") : hueOf(color()).name().toUpper() + intensity);
}

void ColorSwatch::pick() {
    const Gesture gesture = newGesture();
    auto* picker = new ColorPicker(color(), m_limits, this);
    connect(picker, &ColorPicker::edited, this,
            [this, gesture](const Constant& picked) { Q_EMIT edited(picked, gesture); });
    connect(picker, &ColorPicker::cancelled, this,
            [this, gesture, original = color()] { Q_EMIT cancelled(gesture, original); });
    picker->popUp(*this);
}

} // namespace nacre
