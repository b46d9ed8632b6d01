// The key light's control in a corner of the picture: a ball on which the light is dragged, its intensity and
// its shadows.
#pragma once

#include "core/document/document.h"
#include "core/stage/view.h"

#include <QWidget>

class QCheckBox;

namespace nacre {

class ScrubField;

/// Its lights are in the camera's space. The ball's middle is a light at the eye, its rim one from the side, and
/// beyond the rim the light goes behind the mesh.
class LightGizmo : public QWidget {
    Q_OBJECT

public:
    explicit LightGizmo(QWidget* parent);

    void setLight(const Lamp& light);
    void setShadows(bool on);
    QPointF ballCenter() const;

Q_SIGNALS:
    void edited(const nacre::Lamp& light, nacre::Gesture gesture);
    void shadowsToggled(bool on);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Lamp m_light;
    ScrubField* m_intensity;
    QCheckBox* m_shadows;
    Gesture m_drag = noGesture;
};

} // namespace nacre
