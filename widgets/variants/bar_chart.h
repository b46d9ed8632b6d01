// Labelled bars, one under another, each with its figure.
#pragma once

#include <QWidget>

namespace nacre {

class BarChart : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString label;
        double share = 0; ///< Of the full length.
        QString figure;
        QColor color;
    };

    explicit BarChart(const QString& name);

    const std::vector<Bar>& bars() const { return m_bars; }
    void setBars(std::vector<Bar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Bar> m_bars;
};

} // namespace nacre
