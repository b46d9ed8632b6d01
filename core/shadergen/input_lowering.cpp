#include "core/shadergen/input_lowering.h"

#include "core/material/custom_code.h"
#include "core/material/graph.h"
#include "core/material/material_file.h"
#include "core/material/parameters.h"
#include "core/material/subgraph.h"
#include "core/shadergen/node_calls.h"

namespace nacre {
namespace {

/// Far above what a valid material comes to. Subgraphs multiply, so past it none is written out.
constexpr std::size_t mostExpandedNodes = 20 * mostNodes;

/// Coordinates and normals mean nothing as other values, nor other values as they.
bool canStandFor(ValueType input, ValueType output) {
    return (input == ValueType::Uv) == (output == ValueType::Uv) &&
           (input == ValueType::Normal) == (output == ValueType::Normal);
}

} // namespace

ValueType naturalType(const Constant& constant) {
    return constant.size == 1 ? ValueType::Number : constant.size == 2 ? ValueType::Vector2 : ValueType::Color;
}

Operand InputLowering::lowerFeatureInput(const Site& site, const InputDefinition& input) {
    for (const std::string& name : {input.sampledAt.uv, input.sampledAt.tiling, input.sampledAt.offset, input.id}) {
        const InputDefinition* needed = site.definition.findInput(name);
        const Input value = needed == nullptr ? Input() : site.value(*needed);
        if (const auto* wire = std::get_if<Wire>(&value)) {
            follow(*wire);
        }
    }
    return lowerInput(site, input, input.type);
}

std::optional<Operand> InputLowering::follow(const Wire& wire) {
    const auto isLowered = [&](const std::string& id) {
        return m_nodes.contains(id);
    };
    for (const std::string& id : walkUpstream(m_material, {wire.node}, isLowered).order) {
        lowerNode(id);
    }
    return farEnd(wire);
}

void InputLowering::lowerNode(const std::string& id) {
    const Node& node = m_material.nodes.at(id);
    NodeResults results{m_schema.find(DefinitionKind::Node, node.type)};
    if (results.definition != nullptr) {
        const Site site{{DefinitionKind::Node, m_prefix + id}, *results.definition, &node};
        results.outputs = node.isMuted() || site.definition.passesThrough ? passThrough(site, node.isMuted())
                          : site.definition.subgraph                      ? expandSubgraph(site)
                                                                          : callStep(site);
    }
    m_nodes.emplace(id, std::move(results));
}

InputLowering::Outputs InputLowering::passThrough(const Site& site, bool isMuted) {
    const auto first = std::ranges::find_if(site.definition.inputs, [&](const InputDefinition& input) {
        return (input.takesWires() || !input.namedBy.empty()) && holds(input.when, site.block, site.definition);
    });
    if (first == site.definition.inputs.end()) {
        return {};
    }
    // A plain number is a setting, such as a scale, and a lone constant is what the node makes.
    const Input value = site.value(*first);
    const bool isAlone = std::ranges::count_if(site.definition.inputs, &InputDefinition::takesWires) <= 1;
    const bool isOwnValue = std::holds_alternative<Constant>(value) && first->type != ValueType::Uv &&
                            (first->type == ValueType::Number || isAlone);
    if ((isOwnValue && isMuted) || (std::holds_alternative<Wire>(value) && !farEnd(value))) {
        return {};
    }
    Outputs outputs;
    outputs.reserve(site.definition.outputs.size());
    for (const OutputDefinition& output : site.definition.outputs) {
        outputs.push_back(canStandFor(first->type, output.type) ? std::optional(lowerAsItIs(site, *first))
                                                                : std::nullopt);
    }
    return outputs;
}

InputLowering::Outputs InputLowering::expandSubgraph(const Site& site) {
    const Subgraph& subgraph = *site.definition.subgraph;
    if (m_builder.countExpanded(subgraph.graph.nodes.size()) > mostExpandedNodes) {
        return {};
    }
    InputLowering inner(subgraph.graph, m_schema, m_builder);
    inner.m_prefix = site.id.id + ".graph.nodes.";
    for (const InputDefinition& input : site.definition.inputs) {
        if (isNumeric(input.type)) {
            inner.m_arguments.emplace(input.id, lowerAsItIs(site, input));
        }
    }
    Outputs outputs;
    std::ranges::transform(subgraph.results, std::back_inserter(outputs),
                           [&](const Wire& result) { return inner.follow(result); });
    return outputs;
}

InputLowering::Outputs InputLowering::callStep(const Site& site) {
    const Definition& node = site.definition;
    const auto step = std::ranges::find_if(
        node.steps, [&](const Step& candidate) { return holds(candidate.when, site.block, node); });
    if (step == node.steps.end()) {
        return {};
    }
    Operation operation{&node, step->function, {}, {}, ValueType::Number, step->reads, placeOf(site.id)};
    for (const InputDefinition& input : node.inputs) {
        if (input.type == ValueType::Any) {
            const ValueType type = ownType(site, input);
            operation.anyType = std::max(operation.anyType, type == ValueType::Uv ? ValueType::Vector2 : type);
        }
    }
    operation.anyType = step->anyType.value_or(operation.anyType);
    for (const OutputDefinition& output : node.outputs) {
        operation.results.push_back(output.type == ValueType::Any ? operation.anyType : output.type);
    }
    if (const auto code = std::ranges::find_if(node.inputs, &InputDefinition::isCode); code != node.inputs.end()) {
        const std::string text = std::get<Text>(site.value(*code)).text;
        if (codeFault(text)) {
            return {};
        }
        insertCode(operation, text);
        operation.place = site.naming(code->id).place;
    }
    for (const std::string& name : step->arguments) {
        const InputDefinition& input = *node.findInput(name);
        if (isRamp(input.type)) {
            return {foldRamp(m_builder, operation, site, input)};
        }
        appendArgument(operation, site, input);
    }
    const std::vector<Operand> results = m_builder.evaluate(operation);
    return {results.begin(), results.end()};
}

void InputLowering::appendArgument(Operation& operation, const Site& site, const InputDefinition& input) {
    const ValueType type = input.type == ValueType::Any ? operation.anyType : input.type;
    const Input value = input.sampledAt.functions.empty() ? Input() : site.value(input);
    const auto* texture = std::get_if<TextureInput>(&value);
    if (texture == nullptr) {
        operation.arguments.insert(operation.arguments.end(),
                                   std::max<std::size_t>(input.sampledAt.functions.size(), 1),
                                   lowerInput(site, input, type));
        return;
    }
    Operation placing{operation.node, {}, {}, {ValueType::Uv}, operation.anyType, operation.reads, operation.place};
    for (const std::string& name : input.sampledAt.arguments) {
        appendArgument(placing, site, *site.definition.findInput(name));
    }
    for (const std::string& function : input.sampledAt.functions) {
        placing.function = function;
        Texels unshared;
        operation.arguments.push_back(fetchTexture(
            m_builder, unshared, {{m_material, m_schema, m_builder.features()}, site, input, *texture, type},
            [&] { return m_builder.evaluate(placing).front(); }));
    }
}

std::optional<Operand> InputLowering::farEnd(const Input& input) const {
    const auto* wire = std::get_if<Wire>(&input);
    if (wire == nullptr) {
        return std::nullopt;
    }
    if (wire->node == subgraphInputs && m_arguments.contains(wire->output)) {
        return m_arguments.at(wire->output);
    }
    const auto source = m_nodes.find(wire->node);
    if (source == m_nodes.end() || source->second.outputs.empty()) {
        return std::nullopt;
    }
    const std::optional<std::size_t> output = source->second.definition->findOutput(wire->output);
    return output ? source->second.outputs[*output] : std::nullopt;
}

ValueType InputLowering::ownType(const Site& site, const InputDefinition& input) const {
    if (input.type != ValueType::Any) {
        return input.type;
    }
    const Input value = site.value(input);
    if (const std::optional<Operand> wired = farEnd(value)) {
        return wired->type;
    }
    if (const auto* texture = std::get_if<TextureInput>(&value)) {
        return std::max(fetchedType(*texture, input.type), naturalType(texture->factor));
    }
    const auto* constant = std::get_if<Constant>(&value);
    return naturalType(constant == nullptr ? std::get<Constant>(input.defaultValue) : *constant);
}

Operand InputLowering::lowerAsItIs(const Site& site, const InputDefinition& input) {
    return m_builder.settle(lowerInput(site, input, ownType(site, input)));
}

Operand InputLowering::lowerInput(const Site& site, const InputDefinition& definition, ValueType type) {
    const Input input = site.value(definition);
    if (const std::optional<Operand> wired = farEnd(input)) {
        return m_builder.convert(*wired, type);
    }
    if (const auto* texture = std::get_if<TextureInput>(&input)) {
        const auto place = [&] {
            return placement(site, definition.sampledAt, texture->uvSet);
        };
        return fetchTexture(m_builder, m_texels,
                            {{m_material, m_schema, m_builder.features()}, site, definition, *texture, type}, place);
    }
    if (type == ValueType::Uv) {
        return m_builder.uvSet(0);
    }
    Naming naming = site.naming(definition.id);
    if (!definition.namedBy.empty()) {
        naming.place = NamedParameter::packName(parameterName(site.block, site.definition, definition));
    }
    if (const auto* draft = std::get_if<Draft>(&input)) {
        return lowerDraft(m_builder, naming, *draft);
    }
    if (const auto* flag = std::get_if<bool>(&input)) {
        return m_builder.uniform(naming, ValueType::Number, *flag ? 1 : 0);
    }
    const auto* constant = std::get_if<Constant>(&input);
    return m_builder.uniform(naming, type,
                             constant == nullptr ? std::get<Constant>(definition.defaultValue) : *constant);
}

/// A texture's own UV set, unless it is the first, wins over the definition's choice.
Operand InputLowering::placement(const Site& site, const Placement& inputs, int ownSet) {
    const auto input = [&](const std::string& id) {
        return site.definition.findInput(id);
    };
    std::size_t set = ownSet;
    if (const InputDefinition* choice = input(inputs.set); choice != nullptr && ownSet == 0) {
        const std::string chosen = std::get<Choice>(site.value(*choice)).option;
        set = std::ranges::find(choice->options, chosen, &Option::id) - choice->options.begin();
    }
    const std::optional<Operand> wired = inputs.uv.empty() ? std::nullopt : farEnd(site.value(*input(inputs.uv)));
    const Operand uv = wired ? m_builder.convert(*wired, ValueType::Uv) : m_builder.uvSet(set);
    if (inputs.tiling.empty()) {
        return uv;
    }
    return m_builder.call("tileUv",
                          {uv, lowerInput(site, *input(inputs.tiling), ValueType::Vector2),
                           lowerInput(site, *input(inputs.offset), ValueType::Vector2)},
                          ValueType::Uv);
}

NodeTypes outputTypes(const Material& material, const Schema& schema) {
    ShaderGraph graph;
    GraphBuilder builder(graph);
    InputLowering lowering(material, schema, builder);
    NodeTypes types;
    for (const auto& [id, node] : material.nodes) {
        if (const Definition* definition = schema.find(DefinitionKind::Node, node.type)) {
            for (const OutputDefinition& output : definition->outputs) {
                const std::optional<Operand> operand = lowering.follow({id, output.id});
                types[id].push_back(operand ? std::optional(operand->type) : std::nullopt);
            }
        }
    }
    return types;
}

} // namespace nacre
