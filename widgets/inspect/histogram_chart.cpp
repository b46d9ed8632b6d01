#include "widgets/inspect/histogram_chart.h"

#include "widgets/theme/theme.h"

#include <QPainter>
#include <QtMath>

#include <cmath>

namespace nacre {

HistogramChart::HistogramChart() {
    setAccessibleName(tr("Histogram"));
    setToolTip(tr("From 0 to 1. A bar's height is the square root of its count, so that rare values show."));
    setFixedSize(ChannelHistogram::binCount, 120);
}

void HistogramChart::setHistogram(const Histogram& histogram, std::vector<int> channels) {
    m_histogram = histogram;
    m_channels = std::move(channels);
    update();
}

void HistogramChart::paintEvent(QPaintEvent*) {
    constexpr std::array colors{QColor(170, 30, 25), QColor(20, 130, 35), QColor(10, 40, 140), theme::dimText};
    QPainter painter(this);
    painter.fillRect(rect(), theme::field);
    for (int quarter = 1; quarter < 4; ++quarter) {
        painter.fillRect(quarter * width() / 4, 0, 1, height(), theme::raised);
    }
    std::uint64_t most = 1;
    for (const int channel : m_channels) {
        most = std::max(most, std::ranges::max(m_histogram[channel].counts));
    }
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (const int channel : m_channels) {
        for (int bin = 0; const std::uint64_t count : m_histogram[channel].counts) {
            const int bar = qCeil(height() * std::sqrt(static_cast<double>(count) / static_cast<double>(most)));
            painter.fillRect(bin++, height() - bar, 1, bar, m_channels.size() == 1 ? theme::dimText : colors[channel]);
        }
    }
}

} // namespace nacre
