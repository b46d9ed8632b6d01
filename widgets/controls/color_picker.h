// The popup in which a colour is chosen. It edits live; Escape cancels, and any other way of closing it accepts.
#pragma once

#include "core/schema/definition.h"
#include "widgets/controls/color_area.h"

#include <QFrame>

#include <functional>

class QBoxLayout;
class QLineEdit;

namespace nacre {

class ColorChip;
class ScrubField;

/// Its colour is an sRGB one, times two to the power of the intensity. It deletes itself when it closes.
class ColorPicker : public QFrame {
    Q_OBJECT

public:
    /// There is an intensity only if `limits` allow more than 1.
    ColorPicker(const Constant& color, const Range& limits, QWidget* parent);

    /// Under `anchor` and flush with its right edge, or wherever the screen has room.
    void popUp(const QWidget& anchor);

Q_SIGNALS:
    void edited(const nacre::Constant& color);
    /// The edits so far are to be taken back. More may follow.
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// A field, and how it reads its number from the colour.
    struct Field {
        ScrubField* field;
        std::function<double()> read;
    };

    QLayout* makeAreas();
    QLayout* makeComparison();
    QLayout* makeRgbFields();
    QLayout* makeHsvFields();
    QWidget* makeIntensityField();
    void addRecentColors(QBoxLayout& layout);

    void load(const Constant& color);
    void choose(const Hsv& color);
    void takeHex(bool isFinal);
    void announce();
    void display();

    Constant m_original;
    Constant m_color;
    Range m_limits;
    Hsv m_hsv;
    double m_stops = 0;
    std::vector<ColorArea*> m_areas;
    std::vector<Field> m_fields;
    ColorChip* m_newChip;
    QLineEdit* m_hex;
};

} // namespace nacre
