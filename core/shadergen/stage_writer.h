// Writes a graph's calls as the statements of one stage.
#pragma once

#include "core/shadergen/material_interface.h"

#include <set>

namespace nacre {

/// What one call adds to a stage.
struct Passage {
    /// A definition whose GLSL is called, by a step or by one of a node's operations.
    struct Need {
        const Definition* definition = nullptr;
        const Operation* operation = nullptr;
    };

    std::string functions;  ///< Those of deferred inputs.
    std::string statements; ///< In `main`.
    std::vector<Need> needs;
    Varyings reads;
    bool readsMaterial = false;
};

/// Each operation is written by the first call that needs it.
class StageWriter {
public:
    StageWriter(const ShaderGraph& graph, MaterialInterface& material)
        : m_graph(graph), m_material(material), m_resultNames(graph.operations.size()) {}

    /// It is written when it is first asked for, so the graph's calls must come in their order.
    const Passage& passageOf(const StepCall& call);

private:
    void writeCall(const StepCall& call);
    void writeDeferred(const DeferredInput& input);
    void writeOperationsBehind(std::vector<Operand> operands);
    void writeOperation(std::size_t index);
    std::vector<std::string> spellAll(std::vector<std::string> leading, const std::vector<Operand>& operands);
    std::string spell(const Operand& operand);

    const ShaderGraph& m_graph;
    MaterialInterface& m_material;
    std::map<const StepCall*, Passage> m_passages;
    Passage m_passage; ///< The one being written.
    std::set<std::string> m_functionNames;
    std::vector<std::vector<std::string>> m_resultNames;
    int m_valueCount = 0;
};

} // namespace nacre
