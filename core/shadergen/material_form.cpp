#include "core/shadergen/material_form.h"

#include "core/shadergen/key_text.h"

namespace nacre {
namespace {

void spell(KeyText& text, const TextureInput& texture) {
    // Taken apart, so that a new field does not compile until it is in the key, or left out on purpose.
    [[maybe_unused]] const auto& [file, channel, factor, uvSet, colorSpace, invert, flipGreen, wrapU, wrapV, filter,
                                  transform, compression, inAtlas] = texture;
    text.add(channel.has_value(), factor.size, uvSet, wrapU, wrapV, filter, transform.has_value(), inAtlas);
}

void spell(KeyText& text, const Input& input) {
    text.add(input.index());
    if (const auto* constant = std::get_if<Constant>(&input)) {
        text.add(constant->size);
    } else if (const auto* flag = std::get_if<bool>(&input)) {
        text.add(*flag);
    } else if (const auto* choice = std::get_if<Choice>(&input)) {
        text.add(choice->option);
    } else if (const auto* words = std::get_if<Text>(&input)) {
        text.add(words->text);
    } else if (const auto* ramp = std::get_if<Ramp>(&input)) {
        text.add(ramp->stops.size());
    } else if (const auto* wire = std::get_if<Wire>(&input)) {
        text.add(wire->node, wire->output);
    } else if (const auto* texture = std::get_if<TextureInput>(&input)) {
        spell(text, *texture);
    }
}

/// A number out of range gives way to the default, which may be of another size.
void spell(KeyText& text, const Block& block, const Definition* definition) {
    text.add(block.inputs.size());
    for (const auto& [id, input] : block.inputs) {
        const InputDefinition* declared = definition == nullptr ? nullptr : definition->findInput(id);
        text.add(id, declared != nullptr && !misfit(input, *declared));
        spell(text, input);
    }
}

} // namespace

std::uint64_t formKey(const Material& material, const Schema& schema) {
    KeyText text;
    text.add(material.features.size());
    for (const auto& [id, feature] : material.features) {
        text.add(id, feature.enabled, feature.switchKind.value_or(SwitchKind::Static));
        spell(text, feature, schema.find(DefinitionKind::Feature, id));
    }
    for (const auto& [id, node] : material.nodes) {
        text.add(id, node.type, node.isMuted());
        spell(text, node, schema.find(DefinitionKind::Node, node.type));
    }
    return text.hash();
}

} // namespace nacre
