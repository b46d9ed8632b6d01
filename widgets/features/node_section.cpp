#include "widgets/features/node_section.h"

#include "widgets/controls/toggle_switch.h"
#include "widgets/features/edit_scope.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace nacre {

NodeSection::NodeSection(const PanelContext& context, const BlockId& node, const Definition& definition)
    : BlockSection(context, node, definition) {
    toggleSwitch().setToolTip(tr("Off mutes the node"));
    QToolButton* close = theme::iconButton("clear", tr("Deselect the node"));
    header().addWidget(close);

    connect(close, &QToolButton::clicked, this, &NodeSection::closed);
    connect(&toggleSwitch(), &ToggleSwitch::clicked, this, [this](bool on) {
        editInScope(document(), block(), (on ? tr("Unmute %1") : tr("Mute %1")).arg(title()),
                    [&](MaterialEditor& editor) { editor.setMuted(block().id, !on); });
    });
    connect(&revertButton(), &RevertButton::clicked, this, [this] {
        editInScope(document(), block(), tr("Revert %1").arg(title()), [this](MaterialEditor& editor) {
            revertInputs(editor);
            editor.setMuted(block().id, editor.inherited().nodes.at(block().id).isMuted());
        });
    });
}

void NodeSection::refresh() {
    const Document::Current& current = document().current();
    const bool isMuted = current.resolved.nodes.at(block().id).isMuted();
    toggleSwitch().setChecked(!isMuted);
    remark().setText(isMuted ? tr("Muted") : tr("Selected node"));
    const auto own = current.own.nodes.find(block().id);
    const bool overrides = current.inherited.nodes.contains(block().id) && own != current.own.nodes.end() &&
                           (!own->second.inputs.empty() || own->second.enabled.has_value());
    revertButton().setDeparture(overrides ? Departure::Overridden : Departure::None);
    presentBlock(true, false);
}

} // namespace nacre
