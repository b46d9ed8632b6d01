#include "core/shadergen/stage_writer.h"

#include "core/shadergen/glsl_types.h"

#include <fmt/format.h>

#include <utility>

namespace nacre {

const Passage& StageWriter::passageOf(const StepCall& call) {
    const auto [known, isNew] = m_passages.try_emplace(&call);
    if (isNew) {
        writeCall(call);
        known->second = std::exchange(m_passage, {});
    }
    return known->second;
}

void StageWriter::writeCall(const StepCall& call) {
    for (const DeferredInput& input : call.deferred) {
        if (m_functionNames.insert(input.function).second) {
            writeDeferred(input);
        }
    }
    writeOperationsBehind(call.arguments);
    m_passage.needs.push_back({call.definition});
    m_passage.reads |= call.step->reads;
    const char* const subjects = call.step->hook == Hook::Vertex  ? "vertex"
                                 : call.step->hook == Hook::World ? "fragment, vertex"
                                                                  : "fragment, surface";
    const std::string statement =
        fmt::format("    {}({});\n", call.function(), fmt::join(spellAll({subjects}, call.arguments), ", "));
    m_passage.statements +=
        call.guard ? fmt::format("    if ({} != 0.0) {{\n    {}    }}\n", spell(*call.guard), statement) : statement;
}

void StageWriter::writeDeferred(const DeferredInput& input) {
    writeOperationsBehind({input.result});
    const std::string result = spellAll({}, {input.result}).front();
    m_passage.functions +=
        fmt::format("\n{} {}(Fragment fragment) {{\n{}    return {};\n}}\n", glslType(input.result.wanted),
                    input.function, std::exchange(m_passage.statements, {}), result);
}

/// Those that are not written yet, earliest first.
void StageWriter::writeOperationsBehind(std::vector<Operand> operands) {
    std::set<std::size_t> pending;
    while (!operands.empty()) {
        const Operand operand = operands.back();
        operands.pop_back();
        if (operand.source == OperandSource::Result && m_resultNames[operand.index].empty() &&
            pending.insert(operand.index).second) {
            std::ranges::copy(m_graph.operations[operand.index].arguments, std::back_inserter(operands));
        }
    }
    for (const std::size_t index : pending) {
        writeOperation(index);
    }
}

void StageWriter::writeOperation(std::size_t index) {
    const Operation& operation = m_graph.operations[index];
    std::vector<std::string> arguments;
    if (operation.node != nullptr) {
        m_passage.needs.push_back({operation.node, &operation});
        arguments.emplace_back("fragment");
    }
    m_passage.reads |= operation.reads;
    arguments = spellAll(std::move(arguments), operation.arguments);
    std::vector<std::string>& names = m_resultNames[index];
    for (const ValueType type : operation.results) {
        names.push_back("value" + std::to_string(++m_valueCount));
        // The first result is returned, and the others come through `out` parameters.
        if (names.size() > 1) {
            m_passage.statements += fmt::format("    {} {};\n", glslType(type), names.back());
            arguments.push_back(names.back());
        }
    }
    m_passage.statements += fmt::format("    {} {} = {}({});\n", glslType(operation.results.front()), names.front(),
                                        operation.function, fmt::join(arguments, ", "));
}

std::vector<std::string> StageWriter::spellAll(std::vector<std::string> leading, const std::vector<Operand>& operands) {
    leading.reserve(leading.size() + operands.size());
    for (const Operand& operand : operands) {
        leading.push_back(glslConversion(spell(operand), operand.type, operand.wanted));
    }
    return leading;
}

std::string StageWriter::spell(const Operand& operand) {
    if (operand.source == OperandSource::Uniform || operand.source == OperandSource::Texture) {
        m_passage.readsMaterial = true;
        return operand.source == OperandSource::Uniform ? m_material.uniform(operand.index)
                                                        : m_material.texture(operand.index);
    }
    if (operand.source == OperandSource::Fragment) {
        return "fragment";
    }
    if (operand.source == OperandSource::UvSet) {
        m_passage.reads.set(operand.index);
        return "fragment.uv" + std::to_string(operand.index);
    }
    return m_resultNames[operand.index][operand.output];
}

} // namespace nacre
