#include "core/graph/grouping.h"
#include "core/material/subgraph.h"

namespace nacre {
namespace {

constexpr double portGap = 220;
constexpr double portSpacing = 84;

/// A parameter for a constant, which can be dragged while the nodes are edited. Anything else is converted as the port
/// converted it. None for the mesh's UV.
std::optional<Node> nodeForInput(const Node& instance, const InputDefinition& input) {
    const Input value = effectiveInput(&instance, input);
    const auto* constant = std::get_if<Constant>(&value);
    if (input.type == ValueType::Normal) {
        return Node{{{{"map", value}}}, "normalImage"};
    }
    if (constant == nullptr || input.type == ValueType::Vector3) {
        return conversionTo(input.type, value);
    }
    if (input.type == ValueType::Uv) {
        return std::nullopt;
    }
    const Constant whole = input.type == ValueType::Any || constant->size == componentCount(input.type)
                               ? *constant
                               : Constant::ofSize(componentCount(input.type), constant->value);
    const Constant range(input.softRange.lowest, input.softRange.highest);
    return Node{{{{"name", Text{input.label}}, {"range", range}, {"value", whole}}}, "parameter"};
}

} // namespace

GraphSelection ungroup(MaterialEditor& editor, const std::string& node) {
    const Node instance = editor.resolved().nodes.at(node);
    if (instance.isMuted()) {
        throw Error({}, "Unmute the node first.");
    }
    const Definition& definition = *editor.schema().find(DefinitionKind::Node, instance.type);
    const Subgraph& subgraph = *definition.subgraph;
    const glm::dvec2 corner = instance.position.value_or(glm::dvec2(0));
    Pasted pasted = paste(editor, subgraph.graph, corner);
    const auto addPort = [&](Node port, const std::string& id, const glm::dvec2& offset) {
        port.position = corner + offset;
        return pasted.selection.blocks.insert({DefinitionKind::Node, editor.addNode(std::move(port), id)}).first->id;
    };

    std::map<std::string, std::string> inputNodes;
    for (const InputDefinition& input : definition.inputs) {
        if (const std::optional<Node> port = isNumeric(input.type) ? nodeForInput(instance, input) : std::nullopt) {
            const glm::dvec2 offset(-portGap, portSpacing * static_cast<double>(inputNodes.size()));
            inputNodes.emplace(input.id, addPort(*port, portNodeId(definition, input.id, false), offset));
        }
    }
    const auto connect = [&](const InputAddress& target, const Wire& inner) {
        if (inner.node != subgraphInputs) {
            editor.setInput(target, Wire{pasted.nodeIds.at(inner.node), inner.output});
        } else if (inputNodes.contains(inner.output)) {
            editor.setInput(target, Wire{inputNodes.at(inner.output)});
        } else {
            editor.disconnect(target);
        }
    };
    for (const Link& link : linksOf(subgraph.graph)) {
        connect({{DefinitionKind::Node, pasted.nodeIds.at(link.target.block.id)}, link.target.input}, link.source);
    }

    double right = 0;
    for (const auto& [id, inner] : subgraph.graph.nodes) {
        right = std::max(right, inner.position.value_or(glm::dvec2(0)).x);
    }
    for (std::size_t index = 0; index < definition.outputs.size(); ++index) {
        const std::string& output = definition.outputs[index].id;
        const glm::dvec2 offset(right + portGap, portSpacing * (static_cast<double>(index) + 0.5));
        const std::string port = addPort(Node{{}, "reroute"}, portNodeId(definition, output, true), offset);
        connect({{DefinitionKind::Node, port}, "value"}, subgraph.results[index]);
        moveLinks(editor, {node, output}, {port});
    }
    editor.removeNode(node);
    return std::move(pasted.selection);
}

} // namespace nacre
