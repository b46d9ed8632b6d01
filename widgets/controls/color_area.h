// A rectangle of colours with a marker that is dragged, or moved with the arrow keys.
#pragma once

#include <QWidget>

namespace nacre {

/// Hue, saturation and value of an sRGB colour, each from 0 to 1. Unlike QColor, it keeps the hue of a grey.
struct Hsv {
    double hue = 0;
    double saturation = 0;
    double value = 0;

    QColor toColor() const;
    /// Where `color` leaves the hue or the saturation open, they stay as they are.
    Hsv movedTo(const QColor& color) const;
};

class ColorArea : public QWidget {
    Q_OBJECT

public:
    enum class Kind { SaturationAndValue, Hue };

    explicit ColorArea(Kind kind);

    void setColor(const Hsv& color);

Q_SIGNALS:
    void edited(const nacre::Hsv& color);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// From (0, 0) at the top left to (1, 1).
    QPointF marker() const;
    void moveMarker(const QPointF& place);

    Kind m_kind;
    Hsv m_color;
};

} // namespace nacre
