#include "core/shadergen/shader_graph.h"

#include "core/base/bytes.h"
#include "core/schema/state_fields.h"

#include <fmt/format.h>

namespace nacre {
namespace {

void spell(std::string& text, const Operand& operand) {
    fmt::format_to(std::back_inserter(text), " {}.{}.{}.{}.{}", static_cast<int>(operand.source), operand.index,
                   operand.output, static_cast<int>(operand.type), static_cast<int>(operand.wanted));
}

void spellCall(std::string& text, const Definition* definition, const std::string& function,
               const std::vector<Operand>& arguments) {
    text += '\n' + (definition == nullptr ? std::string() : definition->id) + ':' + function;
    for (const Operand& argument : arguments) {
        spell(text, argument);
    }
}

void apply(const StateRule& rule, const Definition& pass, RenderState& state) {
    if (pass.isAmong(rule.passes)) {
        for (const StateSetting& setting : rule.settings) {
            applySetting(setting, state);
        }
    }
}

} // namespace

std::vector<StepCall> inHookOrder(const std::vector<StepCall>& calls) {
    std::vector<StepCall> ordered;
    const auto take = [&](Hook hook, bool inVertexStage) {
        std::ranges::copy_if(calls, std::back_inserter(ordered), [&](const StepCall& call) {
            return call.step->hook == hook && call.inVertexStage == inVertexStage;
        });
    };
    for (const Hook hook : {Hook::Vertex, Hook::Coordinates, Hook::World}) {
        take(hook, true);
    }
    for (const Hook hook : hookNames.values()) {
        take(hook, false);
    }
    return ordered;
}

std::uint64_t structureKey(const ShaderGraph& graph) {
    std::string text = fmt::format("{}", fmt::join(graph.features, " "));
    for (const UniformValue& uniform : graph.uniforms) {
        text += ' ' + uniform.stem;
    }
    for (const Operation& operation : graph.operations) {
        spellCall(text, operation.node, operation.function, operation.arguments);
        fmt::format_to(std::back_inserter(text), " as {} from {}", static_cast<int>(operation.anyType),
                       operation.reads.to_ulong());
    }
    for (const StepCall& call : graph.steps) {
        spellCall(text, call.definition, std::to_string(call.step - call.definition->steps.data()), call.arguments);
        for (const DeferredInput& input : call.deferred) {
            spellCall(text, nullptr, input.function, {input.result});
        }
        text += call.guard ? " if" : "";
    }
    return hashBytes(bytesOf(text));
}

RenderState renderState(const ShaderGraph& graph, const Definition& pass) {
    RenderState state;
    for (const StateRule& rule : graph.stateRules) {
        apply(rule, pass, state);
    }
    for (const StateRule& rule : pass.state) {
        apply(rule, pass, state);
    }
    return state;
}

} // namespace nacre
