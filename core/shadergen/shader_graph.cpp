#include "core/shadergen/shader_graph.h"

#include "core/schema/state_fields.h"
#include "core/shadergen/call_order.h"
#include "core/shadergen/key_text.h"

namespace nacre {
namespace {

void spell(KeyText& text, const Operand& operand) {
    text.add(operand.source, operand.index, operand.output, operand.type, operand.wanted);
}

void spellCall(KeyText& text, const Definition* definition, std::string_view function,
               const std::vector<Operand>& arguments) {
    text.add(definition == nullptr ? std::string_view() : definition->id, function, arguments.size());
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
    std::vector<StepCall> ordered = calls;
    std::ranges::stable_sort(ordered, {}, rankOf);
    return ordered;
}

std::uint64_t structureKey(const ShaderGraph& graph) {
    KeyText text;
    text.add(graph.features.size(), graph.uniforms.size(), graph.operations.size());
    for (const std::string& feature : graph.features) {
        text.add(feature);
    }
    for (const UniformValue& uniform : graph.uniforms) {
        text.add(uniform.stem);
    }
    for (const Operation& operation : graph.operations) {
        spellCall(text, operation.node, operation.function, operation.arguments);
        text.add(operation.anyType, operation.reads.to_ulong());
    }
    for (const StepCall& call : graph.steps) {
        spellCall(text, call.definition, {}, call.arguments);
        text.add(call.step - call.definition->steps.data(), call.guard.has_value(), call.deferred.size());
        for (const DeferredInput& input : call.deferred) {
            text.add(input.function);
            spell(text, input.result);
        }
    }
    return text.hash();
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
