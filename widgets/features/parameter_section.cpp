#include "widgets/features/parameter_section.h"

#include "core/material/parameters.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

namespace nacre {
namespace {

bool isOverridden(const InputRow* row) {
    return row->site().departure() == Departure::Overridden;
}

} // namespace

ParameterSection::ParameterSection(const PanelContext& context)
    : Section(context, tr("Parameters"), tr("The named values of the graph. Instances and the game can change them.")) {
    setObjectName("parameters");
    connect(&revertButton(), &RevertButton::clicked, this, &ParameterSection::revert);
}

InputRow* ParameterSection::rowFor(const NamedParameter& parameter) const {
    const auto looks = [](const InputDefinition& input) {
        return std::tie(input.label, input.type, input.softRange.lowest, input.softRange.highest);
    };
    for (InputRow* row : rows()) {
        if (row->site().address() == parameter.address &&
            looks(row->site().definition()) == looks(parameter.definition)) {
            return row;
        }
    }
    const Definition& node = *definitionOf(document().current().resolved, parameter.address.block, document().schema());
    InputDefinition input = parameter.definition;
    input.help = translated(node, input.help).toStdString();
    auto* row = new InputRow({document(), parameter.address.block, input}, context());
    row->setObjectName(toQt(NamedParameter::packName(parameter.name)));
    return row;
}

void ParameterSection::refresh() {
    std::vector<InputRow*> wanted;
    std::ranges::transform(parametersOf(document().current().resolved, document().schema()), std::back_inserter(wanted),
                           [this](const NamedParameter& parameter) { return rowFor(parameter); });
    setRows(std::move(wanted));
    if (rows().empty()) {
        hide();
        return;
    }
    revertButton().setDeparture(std::ranges::any_of(rows(), isOverridden) ? Departure::Overridden : Departure::None);
    present({});
}

void ParameterSection::revert() {
    document().edit(tr("Revert the Parameters"), [this](MaterialEditor& editor) {
        for (const InputRow* row : rows()) {
            if (isOverridden(row)) {
                editor.revertInput(row->site().address());
            }
        }
    });
}

} // namespace nacre
