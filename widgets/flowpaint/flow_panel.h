// The painter's dock: the brush's controls beside the flat map.
#pragma once

#include "widgets/flowpaint/flow_painter.h"

#include <QWidget>

class QCheckBox;

namespace nacre {

class ElidedLabel;
class ScrubField;
class SegmentedControl;

class FlowPanel : public QWidget {
    Q_OBJECT

public:
    explicit FlowPanel(FlowPainter& painter);

private:
    QWidget* makeControls();
    void connectControls();
    void addShortcuts();
    void changeOptions(const std::function<void(PaintOptions&)>& change);
    void showOptions();

    FlowPainter& m_painter;
    SegmentedControl* m_kind;
    ScrubField* m_size;
    ScrubField* m_strength;
    QCheckBox* m_clockwise;
    QCheckBox* m_wraps;
    QCheckBox* m_showsArrows;
    ElidedLabel* m_help;
    ElidedLabel* m_file;
};

} // namespace nacre
