#include "core/flow/flow_settings.h"

namespace nacre {
namespace {

/// Nothing where the input holds another kind of value.
template <typename Value>
std::optional<Value> readInput(const Material& material, const Definition& feature, const std::string& id) {
    const Input input = effectiveInput(material.find(flowInput(id).block), *feature.findInput(id));
    const auto* value = std::get_if<Value>(&input);
    return value == nullptr ? std::nullopt : std::optional(*value);
}

} // namespace

InputAddress flowInput(const std::string& id) {
    return {{DefinitionKind::Feature, flowFeature}, id};
}

FlowSettings readFlowSettings(const Material& resolved, const Schema& schema) {
    const Definition* feature = schema.find(DefinitionKind::Feature, flowFeature);
    if (feature == nullptr) {
        return {};
    }
    const auto sign = [&](const std::string& id) {
        return readInput<bool>(resolved, *feature, id).value_or(false) ? -1 : 1;
    };
    return {isEnabled(resolved, *feature),
            readInput<Constant>(resolved, *feature, "period").value_or(1).value.x,
            readInput<TextureInput>(resolved, *feature, "map"),
            {sign("flipU"), sign("flipV")}};
}

} // namespace nacre
