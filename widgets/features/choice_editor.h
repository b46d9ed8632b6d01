// The control for a choice: all options side by side where they fit, and else a drop-down list.
#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace nacre {

class SegmentedControl;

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
