// A drop-down list for a panel that scrolls.
#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace nacre {

/// A wheel over the panel scrolls it, and must not change what happens to be under the pointer.
class StillComboBox : public QComboBox {
public:
    StillComboBox() { setFocusPolicy(Qt::TabFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace nacre
