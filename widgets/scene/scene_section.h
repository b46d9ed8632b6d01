// A fold of the Scene tab, with rows that look like the Material tab's.
#pragma once

#include "widgets/controls/fold.h"
#include "widgets/controls/scrub_field.h"

namespace nacre {

class ToggleSwitch;

/// It holds no value: whoever adds a control connects it, and keeps it up to date.
class SceneSection : public Fold {
    Q_OBJECT

public:
    using Fold::Fold;

    /// In the header. A click opens or folds the section with it.
    ToggleSwitch& addSwitch();
    /// The control's parent is then the row, which may be hidden. Its accessible name is the title and the label.
    void addRow(const QString& label, const QString& help, QWidget& control);
    ScrubField& addNumber(const QString& label, const QString& help, const ScrubField::Format& format);
    /// The switch, and beside it whatever it brings into effect.
    ToggleSwitch& addSwitchRow(const QString& label, const QString& help, QWidget* beside = nullptr);
    /// A row with no label.
    void addWide(QWidget& control);
};

} // namespace nacre
