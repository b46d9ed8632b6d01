#include "core/shadergen/graph_builder.h"

namespace nacre {
namespace {

constexpr Operand fragment{OperandSource::Fragment};

bool isUv(const Operand& operand) {
    return operand.wanted == ValueType::Uv;
}

bool isFlowingUv(const Operand& operand) {
    return isUv(operand) && operand.flows;
}

/// Whether it starts from the world, and not from a UV set.
bool isProjected(const ShaderGraph& graph, const Operand& uv) {
    if (uv.source != OperandSource::Result) {
        return false;
    }
    const Operation& origin = graph.operations[uv.index];
    const auto earlier = std::ranges::find_if(origin.arguments, isUv);
    return earlier == origin.arguments.end() ? origin.reads[static_cast<std::size_t>(Varying::Geometry)]
                                             : isProjected(graph, *earlier);
}

} // namespace

void GraphBuilder::move(Motion motion) {
    m_shifted = m_shifted || motion != Motion::None;
    m_flowing = m_flowing || motion == Motion::Flows;
}

Operand GraphBuilder::uniform(const Naming& naming, ValueType type, const Constant& constant) {
    const auto [slot, isNew] = m_uniformSlots.emplace(naming.place, m_graph.uniforms.size());
    if (isNew) {
        m_graph.uniforms.push_back({naming.stem, naming.place, type, constant.value});
    }
    return {OperandSource::Uniform, slot->second, 0, m_graph.uniforms[slot->second].type, type};
}

Operand GraphBuilder::texture(TextureValue value) {
    const auto [slot, isNew] = m_textureSlots.emplace(value.place, m_graph.textures.size());
    if (isNew) {
        m_graph.textures.push_back(std::move(value));
    }
    return {OperandSource::Texture, slot->second};
}

Operand GraphBuilder::uvSet(std::size_t set) const {
    return {OperandSource::UvSet, set, 0, ValueType::Uv, ValueType::Uv, m_flowing && set == 0};
}

Operand GraphBuilder::convert(Operand operand, ValueType wanted) {
    if (wanted == ValueType::Uv && operand.type != ValueType::Uv) {
        operand.wanted = ValueType::Vector2;
        return call(m_inLoop ? "besideUv" : "measureUv", {operand, uvSet(0)}, ValueType::Uv);
    }
    operand.wanted = wanted;
    return operand;
}

Operand GraphBuilder::settle(const Operand& operand) {
    return operand.type == operand.wanted ? operand : call("", {operand}, operand.wanted);
}

Operand GraphBuilder::call(std::string function, std::vector<Operand> arguments, ValueType result) {
    return append({nullptr, std::move(function), std::move(arguments), {result}}).front();
}

std::vector<Operand> GraphBuilder::evaluate(const Operation& operation) {
    const auto uv = std::ranges::find_if(operation.arguments, isUv);
    if (uv == operation.arguments.end() || std::ranges::count(operation.results, ValueType::Uv) > 0) {
        return append(operation);
    }
    std::vector<Operand> results;
    if (std::ranges::any_of(operation.arguments, isFlowingUv)) {
        const std::vector<Operand> first = appendAt("atFirstPhase", operation);
        const std::vector<Operand> second = appendAt("atSecondPhase", operation);
        const std::vector<Operand> shared = appendAt("acrossPhases", operation);
        for (std::size_t index = 0; index < first.size(); ++index) {
            results.push_back(
                call("blendPhases", {fragment, first[index], second[index], shared[index]}, first[index].type));
        }
    } else {
        results = append(operation);
    }
    for (Operand& result : results) {
        result = result.type == ValueType::Normal ? alignNormal(result, *uv) : result;
    }
    return results;
}

bool GraphBuilder::comesFromNode(const Operand& uv) const {
    if (uv.source != OperandSource::Result || uv.type != ValueType::Uv) {
        return false;
    }
    const Operation& origin = m_graph.operations[uv.index];
    return origin.node != nullptr || comesFromNode(origin.arguments.front());
}

Operand GraphBuilder::sample(const Operand& map, const Operand& uv) {
    return evaluate({nullptr,
                     m_shifted || m_inLoop || comesFromNode(uv) ? "sampleWithSteps" : "sampleMap",
                     {map, uv},
                     {ValueType::Texel}})
        .front();
}

Operand GraphBuilder::alignNormal(const Operand& normal, const Operand& uv) {
    if (uv.source == OperandSource::UvSet && uv.index == 0) {
        return normal;
    }
    const Operand tangentUv = isProjected(m_graph, uv) ? call("alongTangents", {fragment}, ValueType::Uv) : uvSet(0);
    return call(comesFromNode(uv) ? "alignNormal" : "turnNormal", {normal, uv, tangentUv}, ValueType::Normal);
}

std::vector<Operand> GraphBuilder::append(Operation operation) {
    const bool flows = std::ranges::any_of(operation.arguments, isFlowingUv) ||
                       (m_flowing && operation.reads[static_cast<std::size_t>(Varying::Uv0)]);
    std::vector<Operand> results;
    results.reserve(operation.results.size());
    for (const ValueType type : operation.results) {
        results.push_back({OperandSource::Result, m_graph.operations.size(), results.size(), type, type, flows});
    }
    m_graph.operations.push_back(std::move(operation));
    return results;
}

std::vector<Operand> GraphBuilder::appendAt(const std::string& phase, Operation operation) {
    for (Operand& argument : operation.arguments) {
        argument = isFlowingUv(argument) ? call(phase, {fragment, argument}, ValueType::Uv) : argument;
    }
    return append(std::move(operation));
}

} // namespace nacre
