#include "core/gltf/vertex_colors.h"

#include "core/material/inputs.h"

namespace nacre {
namespace {

/// The node that `input` is wired to, if it is at work and of that type.
const Node* wiredNode(const Material& material, const Input& input, std::string_view type) {
    const auto* wire = std::get_if<Wire>(&input);
    const auto found = wire == nullptr ? material.nodes.end() : material.nodes.find(wire->node);
    return found == material.nodes.end() || found->second.type != type || found->second.isMuted() ? nullptr
                                                                                                  : &found->second;
}

/// What is left of `input` once the vertex colour, or its alpha, is divided out. None if it is no factor of it.
std::optional<Input> otherFactor(const Material& material, const Input& input, bool ofAlpha) {
    const auto isVertexColor = [&](const Input& value) {
        return wiredNode(material, value, "vertexColor") != nullptr &&
               (std::get<Wire>(value).output == "alpha") == ofAlpha;
    };
    if (isVertexColor(input)) {
        return Constant(1);
    }
    if (const Node* product = wiredNode(material, input, "multiply")) {
        const auto factor = [&](const std::string& id) {
            return product->inputs.contains(id) ? product->inputs.at(id) : Input(Constant(1));
        };
        if (isVertexColor(factor("a")) || isVertexColor(factor("b"))) {
            return factor(isVertexColor(factor("a")) ? "b" : "a");
        }
    }
    return std::nullopt;
}

/// Whether `value` means on the feature's input what it meant on the node's.
bool meansTheSame(const Input& value, const InputDefinition& input) {
    const auto* texture = std::get_if<TextureInput>(&value);
    return !misfit(value, input) &&
           (texture == nullptr || texture->channel.has_value() == (input.type == ValueType::Number));
}

bool takeFrom(ExportPlan& plan, const std::string& feature, const std::string& input) {
    if (!plan.carried.contains(feature)) {
        return false;
    }
    Material& material = plan.subject.material;
    const InputDefinition& definition = *plan.definitionOf(feature).findInput(input);
    const std::optional<Input> rest =
        otherFactor(material, plan.valueOf(feature, input), definition.type == ValueType::Number);
    if (!rest || !meansTheSame(*rest, definition)) {
        return false;
    }
    material.features[feature].inputs[input] = *rest;
    return true;
}

} // namespace

VertexColors takeVertexColors(ExportPlan& plan) {
    // What a painter lays over the colour is not tinted.
    if (!plan.subject.switched.empty() || !takeFrom(plan, "surface", "baseColor")) {
        return VertexColors::Unused;
    }
    return takeFrom(plan, "alpha", "opacity") ? VertexColors::Rgba : VertexColors::Rgb;
}

} // namespace nacre
