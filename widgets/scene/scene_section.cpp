#include "widgets/scene/scene_section.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/revert_button.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>

namespace nacre {

ToggleSwitch& SceneSection::addSwitch() {
    auto* toggleSwitch = new ToggleSwitch;
    toggleSwitch->setAccessibleName(accessibleName());
    header().addWidget(toggleSwitch);
    header().addSpacing(4);
    connect(toggleSwitch, &ToggleSwitch::clicked, this, &Fold::setOpen);
    return *toggleSwitch;
}

void SceneSection::addRow(const QString& label, const QString& help, QWidget& control) {
    auto* name = new ElidedLabel(label);
    name->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    name->setFixedSize(labelWidthPixels, theme::controlHeight);
    name->setToolTip(plainToolTip(help));
    control.setAccessibleName(accessibleName() + ": " + label);
    addWide(control);
    static_cast<QBoxLayout*>(control.parentWidget()->layout())->insertWidget(0, name, 0, Qt::AlignTop);
}

ScrubField& SceneSection::addNumber(const QString& label, const QString& help, const ScrubField::Format& format) {
    auto* field = new ScrubField(format);
    addRow(label, help, *field);
    return *field;
}

ToggleSwitch& SceneSection::addSwitchRow(const QString& label, const QString& help, QWidget* beside) {
    auto* both = new QWidget;
    auto* toggle = new ToggleSwitch;
    auto* line = new QHBoxLayout(both);
    line->setContentsMargins({});
    line->addWidget(toggle, 0, Qt::AlignLeft);
    addRow(label, help, *both);
    toggle->setAccessibleName(tr("%1 on").arg(both->accessibleName()));
    if (beside != nullptr) {
        line->addWidget(beside, 1);
        beside->setAccessibleName(both->accessibleName());
    }
    return *toggle;
}

void SceneSection::addWide(QWidget& control) {
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(RevertButton::widthPixels + 2, 2, 6, 2);
    line->setSpacing(2);
    line->addWidget(&control, 1);
    body().layout()->addWidget(row);
}

} // namespace nacre
