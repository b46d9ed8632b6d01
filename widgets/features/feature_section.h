// A feature in the panel, with what its switch would cost and the rules that bind it to other features.
#pragma once

#include "core/shadergen/switch_cost.h"
#include "widgets/features/block_section.h"

namespace nacre {

class FeatureSection : public BlockSection {
    Q_OBJECT

public:
    FeatureSection(const PanelContext& context, const Definition& feature);

    void refresh() override;
    /// By how many programs the project would grow if the switch were flipped, where that is known.
    void setCost(const std::optional<SwitchCost>& cost);

private:
    bool overridesParent(const Document::Current& material) const;
    FeatureHint hint() const;
    void revert();
    void applyRemedy();
    void showMenu(const QPoint& globalPosition);

    QLabel* m_cost;
    Note* m_rules;
    Note* m_hint;
};

} // namespace nacre
