#include "widgets/variants/bar_chart.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {
namespace {

constexpr int rowHeight = 22;
constexpr int gap = 10;

} // namespace

BarChart::BarChart(const QString& name) {
    setAccessibleName(name);
}

void BarChart::setBars(std::vector<Bar> bars) {
    m_bars = std::move(bars);
    QStringList words;
    for (const Bar& bar : m_bars) {
        words.push_back(bar.label + ": " + bar.figure);
    }
    setAccessibleDescription(words.join(", "));
    setMinimumHeight(rowHeight * static_cast<int>(m_bars.size()));
    update();
}

void BarChart::paintEvent(QPaintEvent*) {
    int labelWidth = 0;
    int figureWidth = 0;
    for (const Bar& bar : m_bars) {
        labelWidth = std::max(labelWidth, std::min(fontMetrics().horizontalAdvance(bar.label) + 1, width() * 2 / 5));
        figureWidth = std::max(figureWidth, fontMetrics().horizontalAdvance(bar.figure) + 1);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect row(0, 0, width(), rowHeight);
    for (const Bar& bar : m_bars) {
        const double length = std::max((width() - labelWidth - figureWidth - 2 * gap) * bar.share, 2.0);
        const QRectF body(labelWidth + gap, row.top() + 5, length, rowHeight - 10);
        painter.setPen(Qt::NoPen);
        painter.setBrush(bar.color);
        painter.drawRoundedRect(body, 2, 2);
        painter.setPen(theme::dimText);
        painter.drawText(row, Qt::AlignVCenter, fontMetrics().elidedText(bar.label, Qt::ElideRight, labelWidth));
        painter.setPen(theme::text);
        painter.drawText(row.adjusted(static_cast<int>(body.right()) + gap, 0, 0, 0), Qt::AlignVCenter, bar.figure);
        row.translate(0, rowHeight);
    }
}

} // namespace nacre
