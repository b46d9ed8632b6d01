// The switch of a feature.
#pragma once

#include <QAbstractButton>

namespace nacre {

class ToggleSwitch : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize trackSize{28, 16};

    ToggleSwitch();

    /// It stands for several switches that differ, and shows its knob in the middle.
    bool isMixed() const { return m_mixed; }
    void setMixed(bool mixed);

    /// Also for the switches on the graph's nodes.
    static void paintSwitch(QPainter& painter, const QRectF& track, bool on, bool locked);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_mixed = false;
};

} // namespace nacre
