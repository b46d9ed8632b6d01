#include "widgets/features/block_section.h"

#include "widgets/controls/note.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QBoxLayout>
#include <QLabel>

namespace nacre {

BlockSection::BlockSection(const PanelContext& context, const BlockId& block, const Definition& definition)
    : Section(context, shownLabel(definition), shownHelp(definition)), m_block(block), m_definition(definition),
      m_remark(plainLabel({}, "dim")), m_switch(new ToggleSwitch), m_problems(addNote()) {
    setObjectName(toQt(placeOf(block)));
    m_remark->setContentsMargins(3, 0, 3, 0);
    m_switch->setAccessibleName(title());
    header().addWidget(m_remark);
    header().addWidget(m_switch);
    std::vector<InputRow*> inputRows;
    inputRows.reserve(definition.inputs.size());
    for (const InputDefinition& input : definition.inputs) {
        inputRows.push_back(new InputRow({context.document, block, translated(definition, input)}, context));
    }
    setRows(std::move(inputRows));
}

QString BlockSection::title() const {
    return shownLabel(m_definition);
}

void BlockSection::presentBlock(bool isOn, bool obeysFilter) {
    const Block* given = document().current().resolved.find(m_block);
    m_problems->setContent(Note::about(problemsAt(context(), placeOf(m_block))));
    present({isOn, obeysFilter, [&](const InputDefinition& input) { return holds(input.when, given, m_definition); }});
}

void BlockSection::revertInputs(MaterialEditor& editor) const {
    for (const InputDefinition& input : m_definition.inputs) {
        editor.revertInput({m_block, input.id});
    }
}

} // namespace nacre
