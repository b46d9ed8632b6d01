// A colour, which a click opens in a picker that edits live.
#pragma once

#include "core/document/document.h"

#include <QAbstractButton>

namespace nacre {

/// Linear to the screen's sRGB, clamped.
QColor displayColor(const glm::dvec3& linear);

class ColorSwatch : public QAbstractButton {
    Q_OBJECT

public:
    ColorSwatch();

    void setColor(const Constant& color);
    QSize sizeHint() const override;

Q_SIGNALS:
    void edited(const nacre::Constant& color, nacre::Gesture gesture);
    /// The picker was cancelled after edits with this gesture.
    void cancelled(nacre::Gesture gesture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void pick();

    Constant m_color;
};

} // namespace nacre
