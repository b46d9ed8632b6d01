#include "core/convert/surface_inputs.h"

namespace nacre {
namespace {

constexpr const char* surfaceId = "surface";

/// No project can replace this feature, so the built-in definition serves all.
SurfaceInput readInput(const Material& material, std::string_view id) {
    const InputDefinition* input = Schema::builtIn()->find(DefinitionKind::Feature, surfaceId)->findInput(id);
    return {input, effectiveInput(material.find(BlockId{DefinitionKind::Feature, surfaceId}), *input)};
}

} // namespace

InputAddress surfaceAddress(std::string input) {
    return {{DefinitionKind::Feature, surfaceId}, std::move(input)};
}

bool isAtWork(const Material& material, const Schema& schema, std::string_view feature) {
    const Definition* definition = schema.find(DefinitionKind::Feature, feature);
    return definition != nullptr && isEnabled(material, *definition) && !isIdle(material, *definition);
}

Workflow workflowOf(const Material& material) {
    return workflowNames.find(std::get<Choice>(readInput(material, "workflow").value).option).value_or(Workflow{});
}

SurfaceInputs surfaceInputs(const Material& material, Workflow workflow) {
    const bool isMetalRough = workflow == Workflow::MetalRough;
    return {workflow, readInput(material, isMetalRough ? "baseColor" : "diffuse"),
            readInput(material, isMetalRough ? "metallic" : "specular"),
            readInput(material, isMetalRough ? "roughness" : "glossiness")};
}

} // namespace nacre
