// Turns inputs, and the nodes behind their wires, into operations.
#pragma once

#include "core/shadergen/texture_fetch.h"

namespace nacre {

/// What a constant on an input of the type `Any` stands for.
ValueType naturalType(const Constant& constant);

/// It remembers what it has computed, so it serves one place of the pixel. Whatever validation objects to takes its
/// default.
class InputLowering {
public:
    InputLowering(const Material& material, const Schema& schema, GraphBuilder& builder)
        : m_material(material), m_schema(schema), m_builder(builder) {}

    Operand lowerFeatureInput(const Site& site, const InputDefinition& input);

    /// What the wire carries, in its own type. None where it is broken, or comes from a muted node.
    std::optional<Operand> follow(const Wire& wire);

private:
    using Outputs = std::vector<std::optional<Operand>>;

    struct NodeResults {
        const Definition* definition = nullptr;
        Outputs outputs;
    };

    void lowerNode(const std::string& id);
    Outputs passThrough(const Site& site, bool isMuted);
    Outputs expandSubgraph(const Site& site);
    Outputs callStep(const Site& site);
    void appendArgument(Operation& operation, const Site& site, const InputDefinition& input);

    std::optional<Operand> farEnd(const Input& input) const;
    ValueType ownType(const Site& site, const InputDefinition& input) const;
    Operand lowerAsItIs(const Site& site, const InputDefinition& input);
    Operand lowerInput(const Site& site, const InputDefinition& definition, ValueType type);
    Operand placement(const Site& site, const Placement& inputs, int ownSet);

    const Material& m_material;
    const Schema& m_schema;
    GraphBuilder& m_builder;
    std::unordered_map<std::string, NodeResults> m_nodes;
    Texels m_texels;

    /// Within a subgraph: what precedes its nodes' ids in places, and its inputs.
    std::string m_prefix;
    std::map<std::string, Operand> m_arguments;
};

using NodeTypes = std::unordered_map<std::string, std::vector<std::optional<ValueType>>>;

/// For each node, what each of its outputs carries as the material is wired.
NodeTypes outputTypes(const Material& material, const Schema& schema);

} // namespace nacre
