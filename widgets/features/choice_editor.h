// The control for a choice: all options side by side where they fit, and else a drop-down list.
#pragma once

#include <QComboBox>

class QCheckBox;

namespace nacre {

class SegmentedControl;

/// A wheel over the panel scrolls it, and must not change what happens to be under the pointer.
class StillComboBox : public QComboBox {
public:
    StillComboBox() { setFocusPolicy(Qt::TabFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// Half checked where they differ. A click then checks it.
void showFlags(QCheckBox& box, const std::vector<bool>& flags);

class ChoiceEditor : public QWidget {
    Q_OBJECT

public:
    ChoiceEditor(const QStringList& labels, const QString& name);

    /// -1 stands for choices that differ.
    void setCurrent(int index);

Q_SIGNALS:
    /// By the user, not by `setCurrent`.
    void chosen(int index);

private:
    SegmentedControl* m_segments = nullptr;
    QComboBox* m_list = nullptr;
};

} // namespace nacre
