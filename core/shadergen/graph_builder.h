// Appends uniforms, textures and operations to a graph, and knows how the pixel has been moved so far.
#pragma once

#include "core/shadergen/shader_graph.h"

#include <unordered_map>

namespace nacre {

/// How the uniforms and textures of one input are named.
struct Naming {
    std::string stem;
    std::string place;

    Naming operator/(const std::string& part) const { return {stem + '_' + part, place + '.' + part}; }
};

/// A feature or a node, as it stands in the material.
struct Site {
    BlockId id;
    const Definition& definition;
    const Block* block;

    Input value(const InputDefinition& input) const { return effectiveInput(block, input); }
    Naming naming(const std::string& input) const { return Naming{definition.id, placeOf(id)} / input; }
};

class GraphBuilder {
public:
    explicit GraphBuilder(ShaderGraph& graph) : m_graph(graph) {}

    const FeatureSet& features() const { return m_graph.features; }

    void move(Motion motion);
    /// A deferred input may be called in a loop, where the screen's derivatives are undefined.
    void setInLoop(bool inLoop) { m_inLoop = inLoop; }
    bool flowing() const { return m_flowing; }

    /// Each of these two is added once for each place.
    Operand uniform(const Naming& naming, ValueType type, const Constant& constant);
    Operand texture(TextureValue value);
    Operand uvSet(std::size_t set) const;

    Operand convert(Operand operand, ValueType wanted);
    /// Carries a conversion out, so that the result can be converted again.
    Operand settle(const Operand& operand);
    /// Returns how many nodes of subgraphs have been written out, these included.
    std::size_t countExpanded(std::size_t nodes) { return m_expandedNodes += nodes; }
    /// Of a function in shaders/lib, once.
    Operand call(std::string function, std::vector<Operand> arguments, ValueType result);
    /// One operand for each result. What reads a pattern at a flowing UV is read at both phases, and blended.
    std::vector<Operand> evaluate(const Operation& operation);
    Operand sample(const Operand& map, const Operand& uv);
    /// Turns a normal from the axes of the UV that it was read at to those of the tangent frame.
    Operand alignNormal(const Operand& normal, const Operand& uv);

private:
    /// A node's UV may jump from pixel to pixel, so only the steps that it carries are right.
    bool comesFromNode(const Operand& uv) const;
    std::vector<Operand> append(Operation operation);
    std::vector<Operand> appendAt(const std::string& phase, Operation operation);

    ShaderGraph& m_graph;
    std::size_t m_expandedNodes = 0;
    bool m_shifted = false;
    bool m_flowing = false;
    bool m_inLoop = false;
    std::unordered_map<std::string, std::size_t> m_uniformSlots;
    std::unordered_map<std::string, std::size_t> m_textureSlots;
};

} // namespace nacre
