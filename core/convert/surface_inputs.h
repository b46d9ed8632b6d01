// The three inputs that describe a surface, in either workflow.
#pragma once

#include "core/material/inputs.h"

namespace nacre {

enum class Workflow { MetalRough, SpecGloss };
inline constexpr Names<Workflow, 2> workflowNames{{"metal-rough", "spec-gloss"}};

constexpr Workflow otherThan(Workflow workflow) {
    return workflow == Workflow::MetalRough ? Workflow::SpecGloss : Workflow::MetalRough;
}

/// An input of a feature, with the value that is in effect.
struct SurfaceInput {
    const InputDefinition* definition = nullptr;
    Input value;

    const TextureInput* texture() const { return std::get_if<TextureInput>(&value); }
    const Wire* wire() const { return std::get_if<Wire>(&value); }
};

struct SurfaceInputs {
    Workflow workflow = Workflow::MetalRough;
    SurfaceInput color;      ///< Base colour, or diffuse.
    SurfaceInput reflection; ///< Metallic, or specular.
    SurfaceInput finish;     ///< Roughness, or glossiness.

    std::array<const SurfaceInput*, 3> all() const { return {&color, &reflection, &finish}; }
};

/// Of an input of the `surface` feature.
InputAddress surfaceAddress(std::string input);

/// `material` has its parents resolved, here and below. Whether it has that feature on, and not idle.
bool isAtWork(const Material& material, const Schema& schema, std::string_view feature);

Workflow workflowOf(const Material& material);
SurfaceInputs surfaceInputs(const Material& material, Workflow workflow);

inline SurfaceInputs surfaceInputs(const Material& material) {
    return surfaceInputs(material, workflowOf(material));
}

} // namespace nacre
