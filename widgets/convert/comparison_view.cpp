#include "widgets/convert/comparison_view.h"

#include "core/stage/picture_image.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {
namespace {

constexpr int gap = 10;
constexpr int captionHeight = 24;

} // namespace

ComparisonView::ComparisonView(const QString& beforeCaption, const QString& afterCaption)
    : m_captions{beforeCaption, afterCaption, tr("Difference")} {
    setFixedSize(3 * side + 2 * gap, captionHeight + side);
    setAccessibleName(tr("Before, after, and their difference"));
}

void ComparisonView::setComparison(const Comparison& comparison) {
    m_pictures = {imageOf(comparison.before), imageOf(comparison.after), imageOf(comparison.difference)};
    m_notice.clear();
    update();
}

void ComparisonView::setNotice(const QString& notice) {
    m_pictures = {};
    m_notice = notice;
    update();
}

void ComparisonView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int index = 0; index < std::ssize(m_pictures); ++index) {
        const QRect area(index * (side + gap), captionHeight, side, side);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::canvas);
        painter.drawRoundedRect(area, theme::cornerRadius, theme::cornerRadius);
        painter.drawImage(area, m_pictures[index]);
        painter.setPen(theme::text);
        painter.drawText(QRect(area.left(), 0, side, captionHeight), Qt::AlignTop, m_captions[index]);
        painter.setPen(theme::faintText);
        painter.drawText(area, Qt::AlignCenter, m_notice);
    }
    paintScale(painter, QRect(width() - side, 0, side, fontMetrics().height()));
}

/// At the right end of `strip`.
void ComparisonView::paintScale(QPainter& painter, const QRect& strip) const {
    constexpr QSize barSize(80, 6);
    constexpr int space = 6;
    const QString hottest = tr("%1 levels").arg(hottestLevels);
    QRect bar({}, barSize);
    bar.moveCenter(strip.center());
    bar.moveRight(strip.right() - fontMetrics().horizontalAdvance(hottest) - space);
    QLinearGradient heat(bar.topLeft(), bar.topRight());
    for (int levels = 0; levels <= hottestLevels; ++levels) {
        const glm::ivec3 color = heatOf(levels);
        heat.setColorAt(static_cast<double>(levels) / hottestLevels, QColor(color.r, color.g, color.b));
    }
    painter.fillRect(bar, heat);
    painter.setPen(theme::dimText);
    painter.drawText(strip, Qt::AlignRight, hottest);
    painter.drawText(strip.adjusted(0, 0, bar.left() - space - strip.right(), 0), Qt::AlignRight, "0");
}

} // namespace nacre
