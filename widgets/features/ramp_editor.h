// The editor for a gradient or a curve: its picture, and under that the numbers of the selected stop.
#pragma once

#include "widgets/features/input_editor.h"

class QToolButton;

namespace nacre {

class ColorSwatch;
class GradientCanvas;
class RampCanvas;
class ScrubField;

class RampEditor : public InputEditor {
    Q_DECLARE_TR_FUNCTIONS(RampEditor)

public:
    explicit RampEditor(const InputSite& input);

    void display(const std::vector<Input>& values) override;

private:
    QWidget* makeColorControl();
    QWidget* makeValueControl();
    void editStop(const std::function<void(Stop&)>& change, Gesture gesture);
    void showStop();

    RampCanvas* m_canvas = nullptr;
    GradientCanvas* m_gradient = nullptr; ///< The canvas, if it is one.
    ScrubField* m_place;
    ScrubField* m_value = nullptr;
    ColorSwatch* m_color = nullptr;
    QToolButton* m_add;
    QToolButton* m_remove;
};

} // namespace nacre
