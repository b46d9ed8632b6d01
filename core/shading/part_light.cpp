#include "core/shading/part_light.h"

#include "core/base/luminance.h"
#include "core/material/inputs.h"

#include <algorithm>
#include <cmath>

namespace nacre {
namespace {

const Feature* enabledFeature(const Material& material, const std::string& id) {
    const auto feature = material.features.find(id);
    return feature != material.features.end() && feature->second.enabled ? &feature->second : nullptr;
}

/// Colour times intensity. A map or a wire may leave most of the part dark, so it counts as none.
float evenGlowOf(const Feature& emissive, const Definition& definition) {
    constexpr float faintest = 1.0F / 8;
    constexpr float brightest = 1 << 16;
    glm::dvec3 color(1);
    for (const InputDefinition& input : definition.inputs) {
        const Input value = effectiveInput(&emissive, input);
        color *= std::holds_alternative<Constant>(value) ? std::get<Constant>(value).value : glm::dvec3(0);
    }
    const float luminance = std::min(luminanceOf(color), brightest);
    return luminance >= faintest ? std::exp2(std::round(std::log2(luminance))) : 0;
}

} // namespace

PartLight partLightOf(const Material& material, const Schema& schema) {
    if (enabledFeature(material, "alpha") != nullptr || enabledFeature(material, "transmission") != nullptr) {
        return {.isClear = true};
    }
    const Feature* emissive = enabledFeature(material, "emissive");
    return {.glow = emissive == nullptr ? 0 : evenGlowOf(*emissive, *schema.find(DefinitionKind::Feature, "emissive"))};
}

std::vector<PartLight> partLightsOf(const Mesh& mesh, const std::function<PartLight(std::size_t slot)>& ofSlot) {
    std::vector<PartLight> lights(mesh.parts.size());
    std::ranges::transform(mesh.parts, lights.begin(), ofSlot, &MeshPart::materialSlot);
    if (std::ranges::adjacent_find(lights, std::not_equal_to()) == lights.end()) {
        std::ranges::fill(lights, PartLight());
    }
    return lights;
}

} // namespace nacre
