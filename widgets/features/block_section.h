// One feature or node in the panel: a header with its switch, and a row for each input.
#pragma once

#include "widgets/features/section.h"

class QLabel;

namespace nacre {

class ToggleSwitch;

class BlockSection : public Section {
    Q_OBJECT

public:
    const BlockId& block() const { return m_block; }
    const Definition& definition() const { return m_definition; }

protected:
    BlockSection(const PanelContext& context, const BlockId& block, const Definition& definition);

    QString title() const;
    ToggleSwitch& toggleSwitch() const { return *m_switch; }
    /// The quiet word before the switch.
    QLabel& remark() const { return *m_remark; }
    /// Shows the inputs that the current material's choices call for, and the block's own problems.
    void presentBlock(bool isOn, bool obeysFilter);
    void revertInputs(MaterialEditor& editor) const;

private:
    /// The names under which `own` sets inputs that the definition lacks.
    QStringList straysIn(const Material& own) const;
    void removeStrays();

    BlockId m_block;
    const Definition& m_definition;
    QLabel* m_remark;
    ToggleSwitch* m_switch;
    Note* m_problems;
    Note* m_strays;
};

} // namespace nacre
