// A patch of colour that is a button, and one that opens a picker.
#pragma once

#include "core/document/document.h"

#include <QAbstractButton>

namespace nacre {

/// Linear to the screen's sRGB, clamped.
QColor displayColor(const glm::dvec3& linear);
/// By how many stops its brightest channel is above 1.
double stopsOf(const Constant& color);
/// A bright colour is dimmed as a whole: clamping would change its hue.
QColor hueOf(const Constant& color);

class ColorChip : public QAbstractButton {
    Q_OBJECT

public:
    ColorChip();

    const Constant& color() const { return m_color; }
    void setColor(const Constant& color);
    /// Several share the width.
    void setColors(const std::vector<Constant>& colors);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Constant m_color;
    std::vector<QColor> m_shown;
};

class ColorSwatch : public ColorChip {
    Q_OBJECT

public:
    explicit ColorSwatch(const Range& limits = {0, 1});

    /// With their hex code and intensity as the caption. The picker starts from the first.
    void showColors(const std::vector<Constant>& colors);
    void pick();

Q_SIGNALS:
    void edited(const nacre::Constant& color, nacre::Gesture gesture);
    /// The picker was cancelled after edits with this gesture. It had opened on `original`.
    void cancelled(nacre::Gesture gesture, const nacre::Constant& original);

private:
    Range m_limits;
};

} // namespace nacre
