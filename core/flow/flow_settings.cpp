#include "core/flow/flow_settings.h"

namespace nacre {
namespace {

/// Nothing where the input holds another kind of value, or where a project's own version of the feature lacks it.
template <typename Value>
std::optional<Value> readInput(const Material& material, const Definition& feature, const std::string& id) {
    const InputDefinition* definition = feature.findInput(id);
    if (definition == nullptr) {
        return std::nullopt;
    }
    const Input input = effectiveInput(material.find(flowInput(id).block), *definition);
    const auto* value = std::get_if<Value>(&input);
    return value == nullptr ? std::nullopt : std::optional(*value);
}

} // namespace

InputAddress flowInput(const std::string& id) {
    return {{DefinitionKind::Feature, flowFeature}, id};
}

bool isReadPlainly(const TextureInput& texture) {
    return texture == readPlainly(texture);
}

TextureInput readPlainly(const TextureInput& texture) {
    // A factor is applied after the texture is read.
    return {.file = texture.file,
            .factor = texture.factor,
            .wrapU = texture.wrapU,
            .wrapV = texture.wrapV,
            .filter = texture.filter};
}

FlowSettings readFlowSettings(const Material& resolved, const Schema& schema) {
    const Definition* feature = schema.find(DefinitionKind::Feature, flowFeature);
    if (feature == nullptr) {
        return {};
    }
    const auto sign = [&](const std::string& id, float factor) {
        return readInput<bool>(resolved, *feature, id).value_or(false) == (factor < 0) ? 1 : -1;
    };
    const auto number = [&](const std::string& id) {
        return readInput<Constant>(resolved, *feature, id).value_or(1).value.x;
    };
    const double speed = std::abs(number("speed"));
    const std::optional<TextureInput> map = readInput<TextureInput>(resolved, *feature, "map");
    const glm::vec2 factor = map ? map->factor.value : glm::dvec3(1);
    return {isEnabled(resolved, *feature),
            number("period") / (speed == 0 ? 1 : speed),
            map,
            {sign("flipU", factor.x), sign("flipV", factor.y)}};
}

} // namespace nacre
