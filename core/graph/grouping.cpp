#include "core/graph/grouping.h"

#include "core/material/graph.h"
#include "core/material/parameters.h"
#include "core/material/subgraph.h"
#include "core/material/validation.h"
#include "core/schema/definition_file.h"
#include "core/shadergen/input_lowering.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// "Edge wear 2" gives "edgeWear2".
std::string identifierFrom(const std::string& label, const std::string& fallback) {
    const std::locale& ascii = std::locale::classic();
    std::string id;
    bool startsWord = false;
    for (const char letter : label) {
        const bool fits = id.empty() ? std::isalpha(letter, ascii) : std::isalnum(letter, ascii);
        if (fits) {
            id += startsWord && !id.empty() ? std::toupper(letter, ascii) : std::tolower(letter, ascii);
        }
        startsWord = !fits;
    }
    return id.empty() ? fallback : id;
}

bool uses(const Material& graph, const std::string& type, const Schema& schema) {
    return std::ranges::any_of(graph.nodes, [&](const auto& entry) {
        const Definition* node = schema.find(DefinitionKind::Node, entry.second.type);
        return entry.second.type == type ||
               (node != nullptr && node->subgraph && uses(node->subgraph->graph, type, schema));
    });
}

bool readsAnotherUvSet(const Node& node) {
    return std::ranges::any_of(node.inputs, [](const auto& entry) {
        const auto* texture = std::get_if<TextureInput>(&entry.second);
        return texture != nullptr && texture->uvSet != 0;
    });
}

class GroupPlanner {
public:
    GroupPlanner(const Material& material, const Schema& schema, std::set<std::string> nodes)
        : m_material(material), m_schema(schema), m_types(outputTypes(material, schema)),
          m_parameters(parametersOf(material, schema)) {
        for (const NamedParameter& parameter : m_parameters) {
            nodes.erase(parameter.address.block.id);
        }
        m_result.absorbed = std::move(nodes);
    }

    Grouping run(const std::string& label) {
        name(label);
        keepPorts();
        copyNodes();
        for (const Link& link : linksOf(m_material)) {
            if (isInside(link.source.node) && !endsInside(link)) {
                m_result.leaving.push_back({{"", outputFor(link.source)}, link.target});
            } else if (!isInside(link.source.node) && endsInside(link)) {
                innerNode(link.target.block.id).inputs[link.target.input] = fromInput(inputFor(link));
            }
        }
        if (m_result.definition.outputs.empty()) {
            outputFor(
                {walkUpstream(m_subgraph.graph, {m_result.absorbed.begin(), m_result.absorbed.end()}).order.back()});
        }
        dissolveInputNodes();
        dissolveOutputNodes();
        exposeUv();
        check();
        m_result.absorbed.merge(m_dissolved);
        m_result.definition.subgraph = std::make_shared<const Subgraph>(std::move(m_subgraph));
        return std::move(m_result);
    }

private:
    static Wire fromInput(const std::string& id) { return {std::string(subgraphInputs), id}; }
    bool isInside(const std::string& node) const { return m_result.absorbed.contains(node); }
    bool endsInside(const Link& link) const {
        return link.target.block.kind == DefinitionKind::Node && isInside(link.target.block.id);
    }
    Node& innerNode(const std::string& id) { return m_subgraph.graph.nodes.at(id); }

    const Definition& typeOf(const std::string& node) const {
        const Definition* definition = definitionOf(m_material, {DefinitionKind::Node, node}, m_schema);
        if (definition == nullptr) {
            throw Error({}, fmt::format("The node \"{}\" is missing or of an unknown type.", node));
        }
        return *definition;
    }

    void name(const std::string& label) {
        Definition& node = m_result.definition;
        node.kind = DefinitionKind::Node;
        node.label = label;
        node.category = "Project";
        node.id = freeName(identifierFrom(label, "group"), "", [&](const std::string& id) {
            const Definition* known = m_schema.find(DefinitionKind::Node, id);
            return known != nullptr && !(known->subgraph && known->label == label);
        });
        m_result.instance.type = node.id;
    }

    /// A node that `ungroup` made of a port may have a number after its id.
    static bool isPortNode(const std::string& node, const std::string& id) {
        return node.substr(0, node.find('-')) == id;
    }

    /// Those of the subgraph that this one replaces, so that other materials' values and wires stay right.
    void keepPorts() {
        m_replaced = m_schema.find(DefinitionKind::Node, m_result.definition.id);
        if (m_replaced == nullptr) {
            return;
        }
        for (const InputDefinition& input : m_replaced->inputs) {
            for (const auto& [id, node] : m_material.nodes) {
                if (isPortNode(id, portNodeId(*m_replaced, input.id, false))) {
                    m_result.absorbed.erase(id);
                    m_inputNodes.emplace(id, &input);
                }
            }
        }
        for (const OutputDefinition& output : m_replaced->outputs) {
            const auto node = std::ranges::find_if(m_result.absorbed, [&](const std::string& id) {
                return isPortNode(id, portNodeId(*m_replaced, output.id, true));
            });
            if (node == m_result.absorbed.end()) {
                m_result.lostPorts.push_back(output.label);
            } else {
                m_result.definition.outputs.push_back(output);
                m_subgraph.results.push_back(spelledOut({*node}, m_material, m_schema));
            }
        }
        m_result.definition.help = m_replaced->help;
        m_result.definition.category = m_replaced->category;
    }

    /// What `ungroup` put into the node of an input, unless the artist has since made more of that node.
    std::optional<Input> heldBy(const std::string& id, const InputDefinition& input) const {
        Node node = m_material.nodes.at(id);
        const auto parameter =
            std::ranges::find(m_parameters, id, [](const NamedParameter& known) { return known.address.block.id; });
        if (parameter != m_parameters.end() && parameter->name.starts_with(input.label)) {
            std::erase_if(node.inputs, [&](const auto& entry) { return entry.first != parameter->address.input; });
        }
        const bool feedsOthers = std::ranges::any_of(linksOf(m_material), [&](const Link& link) {
            return link.source.node == id && (!endsInside(link) || outputIndex(link.source) > 0);
        });
        if (node.isMuted() || feedsOthers || node.inputs.size() != 1 || misfit(node.inputs.begin()->second, input)) {
            return std::nullopt;
        }
        return node.inputs.begin()->second;
    }

    /// So that expanding a node and saving it again leaves the material as it was.
    void dissolveInputNodes() {
        for (InputDefinition& input : m_result.definition.inputs) {
            const std::string source = std::get<Wire>(m_result.instance.inputs.at(input.id)).node;
            const auto kept = m_inputNodes.find(source);
            const std::optional<Input> held =
                kept != m_inputNodes.end() && kept->second->id == input.id ? heldBy(source, input) : std::nullopt;
            if (!held) {
                input.constantOnly = false;
                continue;
            }
            m_result.instance.inputs[input.id] = *held;
            if (*held == toInput(input.defaultValue) && input.type != ValueType::Uv) {
                m_result.instance.inputs.erase(input.id);
            }
            m_dissolved.insert(source);
        }
    }

    /// Otherwise the subgraph would gain a dot each time that it is expanded and saved.
    void dissolveOutputNodes() {
        for (std::size_t index = 0; m_replaced != nullptr && index < m_subgraph.results.size(); ++index) {
            const std::string id = m_subgraph.results[index].node;
            const Node& node = innerNode(id);
            const auto* source = node.inputs.empty() ? nullptr : std::get_if<Wire>(&node.inputs.begin()->second);
            if (isPortNode(id, portNodeId(*m_replaced, m_result.definition.outputs[index].id, true)) &&
                source != nullptr && isReroute(typeOf(id)) && !node.isMuted() &&
                std::ranges::none_of(linksOf(m_subgraph.graph),
                                     [&](const Link& link) { return link.source.node == id; })) {
                m_subgraph.results[index] = *source;
                m_subgraph.graph.nodes.erase(id);
            }
        }
    }

    /// A node that could not be loaded must not take the place of nodes that work.
    void check() {
        for (const Diagnostic& problem : validateSubgraph(m_result.definition, m_subgraph, m_schema, {})) {
            if (problem.severity == Severity::Error) {
                throw Error({}, "Mend this first: " + describe(problem));
            }
        }
        for (const std::string& id : m_result.absorbed) {
            if (typeOf(id).subgraph && typeOf(id).subgraph->levels >= mostSubgraphLevels) {
                throw Error({}, fmt::format("There would be more than {} levels of subgraphs.", mostSubgraphLevels));
            }
        }
        for (const InputDefinition& input :
             m_replaced == nullptr ? std::vector<InputDefinition>() : m_replaced->inputs) {
            if (m_result.definition.findInput(input.id) == nullptr) {
                m_result.lostPorts.push_back(input.label);
            }
        }
    }

    void copyNodes() {
        if (m_result.absorbed.empty() || isInside(std::string(subgraphInputs))) {
            throw Error({}, m_result.absorbed.empty() ? "Select some nodes other than parameters first."
                                                      : "The id \"inputs\" cannot be used in a subgraph.");
        }
        for (const std::string& id : m_result.absorbed) {
            m_subgraph.graph.nodes.emplace(id, m_material.nodes.at(id));
        }
        if (uses(m_subgraph.graph, m_result.definition.id, m_schema)) {
            throw Error({}, fmt::format("{} cannot hold itself. Choose another name.", m_result.definition.label));
        }
        const glm::dvec2 corner = cornerOf(m_subgraph.graph);
        m_result.instance.position = corner;
        for (auto& [id, node] : m_subgraph.graph.nodes) {
            node.position = node.position ? std::optional(*node.position - corner) : std::nullopt;
        }
    }

    std::size_t outputIndex(const Wire& wire) const {
        const Definition& node = typeOf(wire.node);
        const std::optional<std::size_t> index = node.findOutput(wire.output);
        if (!index) {
            throw Error({}, unknownName("output", wire.output, idsOf(node.outputs)));
        }
        return *index;
    }

    ValueType carriedBy(const Wire& wire) const {
        const std::size_t index = outputIndex(wire);
        return m_types.at(wire.node)[index].value_or(typeOf(wire.node).outputs[index].type);
    }

    std::string outputFor(const Wire& source) {
        const Wire wire = spelledOut(source, m_material, m_schema);
        std::vector<OutputDefinition>& outputs = m_result.definition.outputs;
        const std::size_t index = std::ranges::find(m_subgraph.results, wire) - m_subgraph.results.begin();
        if (index == outputs.size()) {
            const OutputDefinition& output = typeOf(wire.node).outputs[outputIndex(wire)];
            const std::string label = freeName(output.label, " ", [&](const std::string& taken) {
                return std::ranges::count(outputs, taken, &OutputDefinition::label) > 0;
            });
            const std::string id = freeName(output.id, "", [&](const std::string& taken) {
                return m_result.definition.findOutput(taken).has_value();
            });
            outputs.push_back({id, label, carriedBy(wire)});
            m_subgraph.results.push_back(wire);
        }
        return outputs[index].id;
    }

    std::string inputFor(const Link& link) {
        const Wire wire = spelledOut(link.source, m_material, m_schema);
        // Behind a muted node, each input takes a default of its own.
        const std::size_t output = outputIndex(wire);
        const bool carries = m_types.at(wire.node)[output].has_value();
        for (const auto& [id, known] : m_result.instance.inputs) {
            if (known == Input(wire) && carries) {
                return id;
            }
        }
        for (const std::string& upstream : walkUpstream(m_material, {wire.node}).order) {
            if (isInside(upstream)) {
                throw Error({},
                            fmt::format("{} lies between the selected nodes. Select it too.", typeOf(wire.node).label));
            }
        }
        if (const auto kept = m_inputNodes.find(wire.node);
            kept != m_inputNodes.end() && !m_result.definition.findInput(kept->second->id)) {
            m_result.instance.inputs[kept->second->id] = wire;
            return m_result.definition.inputs.emplace_back(*kept->second).id;
        }
        const auto parameter = std::ranges::find(m_parameters, wire.node,
                                                 [](const NamedParameter& known) { return known.address.block.id; });
        const InputDefinition* model = parameter != m_parameters.end()
                                           ? &parameter->definition
                                           : typeOf(link.target.block.id).findInput(link.target.input);
        if (model == nullptr || !isNumeric(model->type)) {
            throw Error({}, fmt::format("{} takes no wire.", placeOf(link.target)));
        }
        const Block* holder = parameter != m_parameters.end() ? m_material.find(parameter->address.block) : nullptr;
        const std::string id = addInput(*model, carries ? carriedBy(wire) : model->type,
                                        std::get<Constant>(effectiveInput(holder, *model)));
        m_result.instance.inputs[id] = wire;
        return id;
    }

    std::string addInput(const InputDefinition& model, ValueType type, const Constant& value) {
        Definition& node = m_result.definition;
        InputDefinition input{.type = type, .softRange = model.softRange, .unit = model.unit};
        input.label = freeName(model.label, " ", [&](const std::string& label) {
            return std::ranges::count(node.inputs, label, &InputDefinition::label) > 0;
        });
        input.id = freeName(identifierFrom(input.label, "input"), "", [&](const std::string& id) {
            return node.findInput(id) != nullptr || isReservedInputId(id);
        });
        const bool fits = value.size == 1 || type == ValueType::Any || value.size == componentCount(type);
        input.defaultValue = type == ValueType::Normal ? Constant(0, 0, 1)
                             : fits                    ? value
                                                       : Constant::ofSize(componentCount(type), value.value);
        return node.inputs.emplace_back(std::move(input)).id;
    }

    /// One input serves all that read the mesh's UV, so that the new node can be tiled and warped like any other.
    void exposeUv() {
        std::string id;
        for (auto& [name, node] : m_subgraph.graph.nodes) {
            for (const InputDefinition& input : typeOf(name).inputs) {
                if (input.type == ValueType::Uv && !node.inputs.contains(input.id) && !readsAnotherUvSet(node)) {
                    id = id.empty() ? addInput({.label = "UV"}, ValueType::Uv, {0, 0}) : id;
                    node.inputs[input.id] = fromInput(id);
                }
            }
        }
    }

    const Material& m_material;
    const Schema& m_schema;
    NodeTypes m_types;
    std::vector<NamedParameter> m_parameters;
    const Definition* m_replaced = nullptr;
    std::map<std::string, const InputDefinition*> m_inputNodes;
    std::set<std::string> m_dissolved; ///< Those of them whose values go back onto the node.
    Grouping m_result;
    Subgraph m_subgraph;
};

} // namespace

Grouping planGroup(const Material& material, const Schema& schema, const std::set<std::string>& nodes,
                   const std::string& label) {
    return GroupPlanner(material, schema, nodes).run(label);
}

std::string applyGroup(MaterialEditor& editor, const Grouping& grouping) {
    std::string id = editor.addNode(grouping.instance);
    for (const Link& link : grouping.leaving) {
        editor.setInput(link.target, Wire{id, link.source.output});
    }
    editor.removeNodes(grouping.absorbed);
    return id;
}

} // namespace nacre
