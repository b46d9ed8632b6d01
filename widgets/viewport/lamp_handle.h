// A disc on the picture by which a lamp is dragged.
#pragma once

#include "core/document/document.h"
#include "core/stage/view.h"

#include <QWidget>

namespace nacre {

/// Its lamps are in the camera's space. It sits where a mirror ball that fills the picture would show the lamp: in the
/// middle for one at the eye, and at the rim for one behind the mesh.
class LampHandle : public QWidget {
    Q_OBJECT

public:
    /// It starts hidden.
    LampHandle(LampRole role, QWidget& picture);

    static QString titleOf(LampRole role);

    LampRole role() const { return m_role; }
    void setLamp(const Lamp& lamp);

Q_SIGNALS:
    void edited(const nacre::Lamp& lamp, nacre::Gesture gesture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// In the picture's coordinates.
    QPointF ballCenter() const;
    double ballRadius() const;

    LampRole m_role;
    Lamp m_lamp;
    QPointF m_grip; ///< From its middle to where it was pressed.
    Gesture m_drag = noGesture;
};

} // namespace nacre
