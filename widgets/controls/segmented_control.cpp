#include "widgets/controls/segmented_control.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QToolButton>

namespace nacre {

SegmentedControl::SegmentedControl(const QStringList& labels) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (int index = 0; index < labels.size(); ++index) {
        auto* button = new QToolButton;
        button->setObjectName("segment");
        button->setProperty("first", index == 0);
        button->setProperty("last", index == labels.size() - 1);
        button->setText(plainMenuText(labels[index]));
        button->setAccessibleName(labels[index]);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedHeight(theme::controlHeight);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_buttons.addButton(button, index);
        layout->addWidget(button, 1);
    }
    connect(&m_buttons, &QButtonGroup::idClicked, this, &SegmentedControl::chosen);
}

void SegmentedControl::setCurrent(int index) {
    // An exclusive group refuses to leave all its buttons unchecked.
    m_buttons.setExclusive(false);
    for (QAbstractButton* button : m_buttons.buttons()) {
        button->setChecked(m_buttons.id(button) == index);
    }
    m_buttons.setExclusive(true);
}

} // namespace nacre
