#include "core/material/inputs.h"

#include "core/schema/feature_relations.h"

#include <fmt/format.h>

namespace nacre {
namespace {

std::string wanted(const InputDefinition& definition) {
    switch (definition.type) {
    case ValueType::Flag:
        return "true or false";
    case ValueType::Choice:
        return fmt::format("one of {}", fmt::join(idsOf(definition.options), ", "));
    case ValueType::Text:
        return R"({"text": "..."})";
    case ValueType::Gradient:
        return R"({"stops": [[place, colour], ...]})";
    case ValueType::Curve:
        return R"({"stops": [[place, number], ...]})";
    case ValueType::Draft:
        return R"({"rows": ["#.", ".#"]})";
    case ValueType::Number:
        return "a number";
    case ValueType::Vector2:
        return "two numbers";
    case ValueType::Color:
        return "a colour: three numbers, or \"#rrggbb\"";
    case ValueType::Uv:
        return "a wire";
    case ValueType::Any:
        return "one to three numbers";
    default:
        return "three numbers";
    }
}

bool hasFittingSize(const Constant& constant, ValueType type) {
    return constant.size == 1 || constant.size == componentCount(type) || type == ValueType::Any;
}

bool hasFittingStops(const Ramp& ramp, ValueType type) {
    const ValueType stopType = type == ValueType::Gradient ? ValueType::Color : ValueType::Number;
    return isRamp(type) && !ramp.stops.empty() && ramp.stops.size() <= mostStops &&
           std::ranges::all_of(ramp.stops, [&](const Stop& stop) { return hasFittingSize(stop.value, stopType); });
}

std::optional<std::string> outOfRange(const Constant& constant, const Range& range) {
    for (int index = 0; index < constant.size; ++index) {
        if (constant.value[index] < range.lowest) {
            return fmt::format("{} is below the lowest valid value, {}", constant.value[index], range.lowest);
        }
        if (constant.value[index] > range.highest) {
            return fmt::format("{} is above the highest valid value, {}", constant.value[index], range.highest);
        }
    }
    return std::nullopt;
}

std::optional<std::string> textureMisfit(const TextureInput& texture, const InputDefinition& definition) {
    const bool isNormal = definition.type == ValueType::Normal;
    if (isNormal && (texture.channel || texture.invert || texture.colorSpace || texture.factor != Constant(1))) {
        return "a normal map takes no channel, factor, invert or colorSpace";
    }
    if (!isNormal && texture.flipGreen) {
        return "flipGreen is only for normal maps";
    }
    if (!hasFittingSize(texture.factor, definition.type)) {
        return "the factor must be " + wanted(definition);
    }
    return std::nullopt;
}

} // namespace

Input toInput(const Literal& literal) {
    return std::visit([](const auto& value) { return Input(value); }, literal);
}

const Definition* definitionOf(const Material& material, const BlockId& block, const Schema& schema) {
    if (block.kind == DefinitionKind::Feature) {
        return schema.find(block.kind, block.id);
    }
    const auto node = material.nodes.find(block.id);
    return node == material.nodes.end() ? nullptr : schema.find(block.kind, node->second.type);
}

std::optional<std::string> misfit(const Input& input, const InputDefinition& definition) {
    if (const auto* unreadable = std::get_if<Unreadable>(&input)) {
        return unreadable->reason;
    }
    if (const auto* constant = std::get_if<Constant>(&input);
        constant != nullptr && isNumeric(definition.type) && hasFittingSize(*constant, definition.type)) {
        return outOfRange(*constant, definition.hardRange);
    }
    if (const auto* choice = std::get_if<Choice>(&input); choice != nullptr && definition.type == ValueType::Choice) {
        if (std::ranges::count(definition.options, choice->option, &Option::id) == 0) {
            return unknownName("option", choice->option, idsOf(definition.options));
        }
        return std::nullopt;
    }
    if (const auto* texture = std::get_if<TextureInput>(&input); texture != nullptr && definition.takesTextures()) {
        return textureMisfit(*texture, definition);
    }
    if (const auto* ramp = std::get_if<Ramp>(&input); ramp != nullptr && hasFittingStops(*ramp, definition.type)) {
        return std::nullopt;
    }
    if ((std::holds_alternative<Wire>(input) && definition.takesWires()) ||
        (std::holds_alternative<Text>(input) && definition.type == ValueType::Text) ||
        (std::holds_alternative<Draft>(input) && definition.type == ValueType::Draft) ||
        (std::holds_alternative<bool>(input) && definition.type == ValueType::Flag)) {
        return std::nullopt;
    }
    return "expected " + wanted(definition) + (definition.takesTextures() ? R"(, {"texture": ...} or a wire)" : "");
}

Input effectiveInput(const Block* block, const InputDefinition& definition) {
    if (block != nullptr) {
        const auto given = block->inputs.find(definition.id);
        if (given != block->inputs.end() && !misfit(given->second, definition)) {
            return given->second;
        }
    }
    return toInput(definition.defaultValue);
}

bool holds(const Condition& condition, const Block* block, const Definition& definition) {
    if (condition.input.empty()) {
        return true;
    }
    const Input value = effectiveInput(block, *definition.findInput(condition.input));
    return std::ranges::count(condition.values, value, toInput) > 0;
}

bool isEnabled(const Material& material, const Definition& feature) {
    const auto listed = material.features.find(feature.id);
    return feature.alwaysOn || (listed != material.features.end() && listed->second.enabled);
}

bool isIdle(const Material& material, const Definition& feature) {
    const Block* block = material.find(BlockId{DefinitionKind::Feature, feature.id});
    const auto hasValue = [&](const std::pair<const std::string, Literal>& wanted) {
        const InputDefinition& input = *feature.findInput(wanted.first);
        const Input value = effectiveInput(block, input);
        const auto* given = std::get_if<Constant>(&value);
        const auto* idle = std::get_if<Constant>(&wanted.second);
        const int size = componentCount(input.type);
        return given != nullptr && idle != nullptr
                   ? Constant::ofSize(size, given->value) == Constant::ofSize(size, idle->value)
                   : value == toInput(wanted.second);
    };
    return std::ranges::any_of(feature.idleValues,
                               [&](const auto& values) { return std::ranges::all_of(values, hasValue); });
}

FeatureSet enabledFeatures(const Material& material, const Schema& schema) {
    FeatureSet features;
    for (const Definition& feature : schema.features()) {
        if (isEnabled(material, feature)) {
            features.insert(feature.id);
        }
    }
    return features;
}

SwitchKind switchKindOf(const Material& material, const Definition& feature) {
    const auto listed = material.features.find(feature.id);
    if (feature.alwaysOn || listed == material.features.end()) {
        return SwitchKind::Static;
    }
    return listed->second.switchKind.value_or(SwitchKind::Static);
}

bool canBeDynamic(const Definition& feature, const Schema& schema) {
    const auto namesIt = [&](const Definition& other) {
        return needs(other, feature) || conflicts(other, feature);
    };
    return feature.state.empty() && feature.requiredFeatures.empty() && feature.conflictingFeatures.empty() &&
           std::ranges::none_of(schema.features(), namesIt);
}

std::optional<std::string> brokenRule(const FeatureSet& features, const Schema& schema) {
    for (const Definition& feature : schema.features()) {
        if (!features.contains(feature.id)) {
            continue;
        }
        for (const std::string& other : feature.requiredFeatures) {
            if (!features.contains(other)) {
                return fmt::format(R"("{}" needs "{}" to be on)", feature.id, other);
            }
        }
        for (const std::string& other : feature.conflictingFeatures) {
            if (features.contains(other)) {
                return fmt::format(R"("{}" cannot be on together with "{}")", feature.id, other);
            }
        }
    }
    return std::nullopt;
}

ValueType fetchedType(const TextureInput& texture, ValueType inputType) {
    if (texture.channel) {
        return ValueType::Number;
    }
    return inputType == ValueType::Any ? ValueType::Color : inputType;
}

TextureRecipe recipeFor(const TextureInput& texture, ValueType inputType) {
    const ValueType type = fetchedType(texture, inputType);
    const bool isColor = type == ValueType::Color || inputType == ValueType::Color;
    TextureRecipe recipe{texture.file};
    recipe.role = type == ValueType::Number   ? TextureRole::Scalar
                  : type == ValueType::Normal ? TextureRole::Normal
                  : type == ValueType::Color  ? TextureRole::Color
                                              : TextureRole::Vector;
    recipe.channel = texture.channel.value_or(Channel::Red);
    recipe.srgb = texture.colorSpace ? *texture.colorSpace == ColorSpace::Srgb : isColor;
    recipe.invert = texture.invert;
    recipe.flipGreen = texture.flipGreen;
    recipe.compression = texture.compression;
    return recipe;
}

} // namespace nacre
