// The switch of a feature.
#pragma once

#include <QAbstractButton>

namespace nacre {

class ToggleSwitch : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize trackSize{28, 16};

    ToggleSwitch();

    /// Also for the switches on the graph's nodes.
    static void paintSwitch(QPainter& painter, const QRectF& track, bool on, bool locked);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace nacre
