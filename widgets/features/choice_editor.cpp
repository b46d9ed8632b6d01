#include "widgets/features/choice_editor.h"

#include "widgets/controls/segmented_control.h"
#include "widgets/controls/still_combo_box.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace nacre {

void showFlags(QCheckBox& box, const std::vector<bool>& flags) {
    const auto set = std::ranges::count(flags, true);
    const Qt::CheckState state = set == 0                   ? Qt::Unchecked
                                 : set == std::ssize(flags) ? Qt::Checked
                                                            : Qt::PartiallyChecked;
    if (box.checkState() != state) {
        box.setCheckState(state);
    }
    box.setTristate(state == Qt::PartiallyChecked);
}

ChoiceEditor::ChoiceEditor(const QStringList& labels, const QString& name) {
    constexpr int roomPixels = 180;
    constexpr int paddingPixels = 12;
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    const auto fits = [&](const QString& label) {
        return (fontMetrics().horizontalAdvance(label) + paddingPixels) * labels.size() <= roomPixels;
    };
    if (std::ranges::all_of(labels, fits)) {
        layout->addWidget(m_segments = new SegmentedControl(labels));
        m_segments->setAccessibleName(name);
        connect(m_segments, &SegmentedControl::chosen, this, &ChoiceEditor::chosen);
    } else {
        layout->addWidget(m_list = new StillComboBox);
        m_list->addItems(labels);
        m_list->setPlaceholderText(tr("Mixed"));
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_list->setAccessibleName(name);
        connect(m_list, &QComboBox::activated, this, &ChoiceEditor::chosen);
    }
}

void ChoiceEditor::setCurrent(int index) {
    if (m_segments != nullptr) {
        m_segments->setCurrent(index);
    } else {
        m_list->setCurrentIndex(index);
    }
}

} // namespace nacre
