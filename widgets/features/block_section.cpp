#include "widgets/features/block_section.h"

#include "core/schema/definition_file.h"
#include "widgets/controls/note.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/features/edit_scope.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QBoxLayout>
#include <QLabel>

namespace nacre {

BlockSection::BlockSection(const PanelContext& context, const BlockId& block, const Definition& definition)
    : Section(context, shownLabel(definition), shownHelp(definition)), m_block(block), m_definition(definition),
      m_remark(plainLabel({}, "dim")), m_switch(new ToggleSwitch), m_problems(addNote()), m_strays(addNote()) {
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
    connect(m_strays, &Note::actionClicked, this, &BlockSection::removeStrays);
}

QString BlockSection::title() const {
    return shownLabel(m_definition);
}

void BlockSection::presentBlock(bool isOn, bool obeysFilter) {
    const Block* given = document().current().resolved.find(m_block);
    m_problems->setContent(Note::about(problemsAt(context(), placeOf(m_block))));
    const QStringList strays = straysIn(document().current().own);
    m_strays->setContent(
        {strays.empty() ? QString() : tr("The material sets %1, and there is no such input.").arg(strays.join(", ")),
         Note::Tone::Error, tr("Remove from the material")});
    present({isOn, obeysFilter, [&](const InputDefinition& input) { return holds(input.when, given, m_definition); }});
}

QStringList BlockSection::straysIn(const Material& own) const {
    QStringList strays;
    if (const Block* given = own.find(m_block)) {
        for (const auto& [name, value] : given->inputs) {
            if (m_definition.findInput(name) == nullptr && !isReservedInputId(name)) {
                strays.push_back(toQt(name));
            }
        }
    }
    return strays;
}

void BlockSection::removeStrays() {
    const QStringList strays = straysIn(document().current().own);
    editInScope(document(), m_block, tr("Remove %1").arg(strays.join(", ")), [&](MaterialEditor& editor) {
        for (const QString& name : strays) {
            editor.revertInput({m_block, name.toStdString()});
        }
    });
}

void BlockSection::revertInputs(MaterialEditor& editor) const {
    for (const InputDefinition& input : m_definition.inputs) {
        editor.revertInput({m_block, input.id});
    }
}

} // namespace nacre
