#include "core/material/parameters.h"

namespace nacre {
namespace {

NamedParameter describeParameter(const std::string& id, const Node& node, const Definition& definition,
                                 const InputDefinition& input) {
    NamedParameter parameter{parameterName(&node, definition, input), {{DefinitionKind::Node, id}, input.id}, input};
    parameter.definition.label = parameter.name;
    if (const InputDefinition* ranging = definition.findInput(input.rangedBy)) {
        const Input range = effectiveInput(&node, *ranging);
        if (const auto* ends = std::get_if<Constant>(&range); ends != nullptr && ends->value.x < ends->value.y) {
            parameter.definition.softRange = {ends->value.x, ends->value.y};
        }
    }
    return parameter;
}

} // namespace

std::string parameterName(const Block* block, const Definition& definition, const InputDefinition& input) {
    return std::get<Text>(effectiveInput(block, *definition.findInput(input.namedBy))).text;
}

std::vector<NamedParameter> parametersOf(const Material& material, const Schema& schema) {
    std::vector<NamedParameter> parameters;
    for (const Definition& definition : schema.all(DefinitionKind::Node)) {
        for (const InputDefinition& input : definition.inputs) {
            if (input.namedBy.empty()) {
                continue;
            }
            for (const auto& [id, node] : material.nodes) {
                if (node.type == definition.id) {
                    parameters.push_back(describeParameter(id, node, definition, input));
                }
            }
        }
    }
    std::ranges::sort(parameters, {},
                      [](const NamedParameter& parameter) { return std::tie(parameter.name, parameter.address); });
    return parameters;
}

} // namespace nacre
