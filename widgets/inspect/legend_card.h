// Lies over the picture, and says what the colours of a view mean.
#pragma once

#include "core/inspect/legend.h"

#include <QFrame>

class QLabel;

namespace nacre {

class LegendCard : public QFrame {
    Q_OBJECT

public:
    LegendCard();

    const Legend& legend() const { return m_legend; }
    void setLegend(const Legend& legend);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Legend m_legend;
    QLabel* m_title;
    QWidget* m_colors; ///< Holds the place where they are painted.
    QLabel* m_help;
};

} // namespace nacre
