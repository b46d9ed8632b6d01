// Asks for a screenshot's size and background, and whether it is a turntable.
#pragma once

#include "core/stage/view.h"

#include <QDialog>

class QCheckBox;
class QDialogButtonBox;
class QLabel;
class QSpinBox;

namespace nacre {

class SegmentedControl;

/// It remembers all but the size from one screenshot to the next.
class ScreenshotDialog : public QDialog {
    Q_OBJECT

public:
    ScreenshotDialog(const View& shown, QWidget* parent);

    View view() const;
    std::optional<int> turntableFrames() const;

    void accept() override;

private:
    void showChoices();

    View m_shown;
    SegmentedControl* m_scale;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QCheckBox* m_transparent;
    QCheckBox* m_turntable;
    QSpinBox* m_frames;
    QLabel* m_remark;
    QDialogButtonBox* m_buttons;
};

} // namespace nacre
