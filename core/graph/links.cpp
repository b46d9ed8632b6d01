#include "core/graph/links.h"

#include "core/material/graph.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// Types of one family stand in for each other with no change of meaning.
ValueType familyOf(ValueType type) {
    return type == ValueType::Uv || type == ValueType::Normal ? type : ValueType::Any;
}

std::string conversion(ValueType carried, ValueType wanted) {
    if (wanted == ValueType::Any || componentCount(carried) == componentCount(wanted)) {
        return "";
    }
    if (carried == ValueType::Number) {
        return wanted == ValueType::Color ? "The number becomes a grey" : "The number fills every component";
    }
    if (wanted == ValueType::Number) {
        return carried == ValueType::Color ? "The colour gives its luminance" : "Only the first component is used";
    }
    return componentCount(carried) == 2 ? "The third component is zero" : "The third component is dropped";
}

} // namespace

std::vector<Link> linksOf(const Material& material) {
    std::vector<Link> links;
    forEachBlock(material, [&](const BlockId& id, const Block& block) {
        for (const auto& [name, input] : block.inputs) {
            if (const auto* wire = std::get_if<Wire>(&input)) {
                links.push_back({*wire, {id, name}});
            }
        }
    });
    return links;
}

Wire spelledOut(const Wire& wire, const Material& material, const Schema& schema) {
    const Definition* node = definitionOf(material, {DefinitionKind::Node, wire.node}, schema);
    return node != nullptr && wire.output.empty() ? Wire{wire.node, node->outputs.front().id} : wire;
}

std::optional<std::string> typeClash(ValueType carried, ValueType wanted) {
    if (wanted == ValueType::Normal && carried == ValueType::Number) {
        return "A number has no direction. Put Height to normal between them.";
    }
    if (wanted == ValueType::Normal && componentCount(carried) == 2) {
        return "Coordinates are not a normal. Read a Normal image at them.";
    }
    if (wanted == ValueType::Uv && carried == ValueType::Normal) {
        return "A normal is a direction, not a place on a texture.";
    }
    return std::nullopt;
}

LinkVerdict judgeLink(const Material& material, const Schema& schema, const Link& link, ValueType carried) {
    const Definition* target = definitionOf(material, link.target.block, schema);
    const InputDefinition* input = target == nullptr ? nullptr : target->findInput(link.target.input);
    if (input == nullptr || !input->takesWires()) {
        return {false, fmt::format("{} is a setting, and takes no wire.", input ? input->label : link.target.input)};
    }
    if (link.target.block == BlockId{DefinitionKind::Node, link.source.node}) {
        return {false, "A node cannot feed itself."};
    }
    if (wouldCloseCycle(material, link.source.node, link.target.block)) {
        return {false, fmt::format("{} would depend on its own result.", target->label)};
    }
    if (std::optional<std::string> clash = typeClash(carried, input->type)) {
        return {false, std::move(*clash)};
    }
    return {true, conversion(carried, input->type)};
}

const InputDefinition* bestInput(const Definition& node, const Block* block, ValueType carried) {
    const InputDefinition* fallback = nullptr;
    for (const InputDefinition& input : node.inputs) {
        if (!input.takesWires() || !holds(input.when, block, node) || typeClash(carried, input.type)) {
            continue;
        }
        const bool arePlaces = input.type == ValueType::Uv && carried == ValueType::Vector2;
        if (familyOf(input.type) == familyOf(carried) || arePlaces) {
            return &input;
        }
        fallback = fallback == nullptr ? &input : fallback;
    }
    return fallback;
}

const OutputDefinition* bestOutput(const Definition& node, ValueType wanted) {
    const auto fitness = [&](const OutputDefinition& output) {
        return std::tuple(output.type == ValueType::Any || !typeClash(output.type, wanted), output.type == wanted,
                          familyOf(output.type) == familyOf(wanted));
    };
    const auto best = std::ranges::max_element(node.outputs, {}, fitness);
    return best == node.outputs.end() || !std::get<0>(fitness(*best)) ? nullptr : &*best;
}

bool insertOnLink(MaterialEditor& editor, const Link& link, ValueType carried, const std::string& node) {
    const Material material = editor.resolved();
    const BlockId block{DefinitionKind::Node, node};
    const Definition* inserted = definitionOf(material, block, editor.schema());
    const Definition* target = definitionOf(material, link.target.block, editor.schema());
    if (inserted == nullptr || target == nullptr || target->findInput(link.target.input) == nullptr) {
        return false;
    }
    const InputDefinition* input = bestInput(*inserted, material.find(block), carried);
    const OutputDefinition* output = bestOutput(*inserted, target->findInput(link.target.input)->type);
    if (input == nullptr || output == nullptr || wouldCloseCycle(material, link.source.node, block) ||
        wouldCloseCycle(material, node, link.target.block)) {
        return false;
    }
    editor.setInput({block, input->id}, link.source);
    editor.setInput(link.target, Wire{node, output->id});
    return true;
}

std::string addFeeder(MaterialEditor& editor, Node node, const InputAddress& target) {
    const Material material = editor.resolved();
    const Definition& type = *editor.schema().find(DefinitionKind::Node, node.type);
    const InputDefinition& fed = *definitionOf(material, target.block, editor.schema())->findInput(target.input);
    Input carried = effectiveInput(material.find(target.block), fed);
    if (auto* texture = std::get_if<TextureInput>(&carried); texture != nullptr && fed.type == ValueType::Number) {
        texture->channel = texture->channel.value_or(Channel::Red);
    } else if (auto* constant = std::get_if<Constant>(&carried);
               constant != nullptr && fed.type < ValueType::Normal && constant->size != componentCount(fed.type)) {
        *constant = Constant::ofSize(componentCount(fed.type), constant->value);
    }
    const auto carrier = std::ranges::find(type.inputs, ValueType::Any, &InputDefinition::type);
    if (carrier != type.inputs.end() && fed.type < ValueType::Normal && !misfit(carried, *carrier)) {
        node.inputs.try_emplace(carrier->id, std::move(carried));
        if (!carrier->namedBy.empty()) {
            node.inputs.try_emplace(carrier->namedBy, Text{fed.label});
        }
        if (!carrier->rangedBy.empty()) {
            node.inputs.try_emplace(carrier->rangedBy, Constant(fed.softRange.lowest, fed.softRange.highest));
        }
    }
    const OutputDefinition* output = bestOutput(type, fed.type);
    std::string id = editor.addNode(std::move(node));
    editor.setInput(target, Wire{id, (output == nullptr ? type.outputs.front() : *output).id});
    return id;
}

void moveLinks(MaterialEditor& editor, const Wire& from, const Wire& to) {
    const Material material = editor.resolved();
    const Wire source = spelledOut(from, material, editor.schema());
    for (const Link& link : linksOf(material)) {
        if (link.source.node == from.node && spelledOut(link.source, material, editor.schema()) == source) {
            editor.setInput(link.target, to);
        }
    }
}

void removeAndRejoin(MaterialEditor& editor, const std::set<std::string>& nodes) {
    const Material material = editor.resolved();
    const auto behindReroute = [&](const Wire& wire) -> const Wire* {
        const BlockId block{DefinitionKind::Node, wire.node};
        const Definition* node = nodes.contains(wire.node) ? definitionOf(material, block, editor.schema()) : nullptr;
        return node != nullptr && isReroute(*node) ? std::get_if<Wire>(material.find({block, node->inputs.front().id}))
                                                   : nullptr;
    };
    for (const Link& link : linksOf(material)) {
        const Wire* source = &link.source;
        // A file may hold a ring of reroutes.
        for (std::size_t hops = 0; hops < nodes.size() && behindReroute(*source) != nullptr; ++hops) {
            source = behindReroute(*source);
        }
        if (source != &link.source) {
            editor.setInput(link.target, *source);
        }
    }
    editor.removeNodes(nodes);
}

Node conversionTo(ValueType type, Input value) {
    static const std::map<ValueType, std::string> types{{ValueType::Number, "number"},
                                                        {ValueType::Vector2, "vector2"},
                                                        {ValueType::Vector3, "vector3"},
                                                        {ValueType::Color, "color"}};
    return {{{{type == ValueType::Color ? "color" : "value", std::move(value)}}},
            types.contains(type) ? types.at(type) : "reroute"};
}

bool isReroute(const Definition& node) {
    return node.passesThrough && node.inputs.size() == 1 && node.inputs.front().takesWires();
}

} // namespace nacre
