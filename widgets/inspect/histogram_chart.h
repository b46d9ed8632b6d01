// Draws the histograms of some of an image's channels over each other.
#pragma once

#include "core/inspect/histogram.h"

#include <QWidget>

namespace nacre {

class HistogramChart : public QWidget {
    Q_OBJECT

public:
    HistogramChart();

    /// `channels` index `histogram`.
    void setHistogram(const Histogram& histogram, std::vector<int> channels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Histogram m_histogram;
    std::vector<int> m_channels;
};

} // namespace nacre
