// The selected node in the panel, with a switch that mutes it.
#pragma once

#include "widgets/features/block_section.h"

namespace nacre {

class NodeSection : public BlockSection {
    Q_OBJECT

public:
    NodeSection(const PanelContext& context, const BlockId& node, const Definition& definition);

    /// The node must be in the current material.
    void refresh() override;

Q_SIGNALS:
    /// Its header has a button to put it away.
    void closed();
};

} // namespace nacre
