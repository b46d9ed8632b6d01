#include "core/shading/part_light.h"

#include "core/base/luminance.h"
#include "core/material/inputs.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace nacre {
namespace {

/// Colour times intensity. A map or a wire may leave most of the part dark, so it counts as none.
float evenGlowOf(const Material& material, const Definition& emissive) {
    constexpr float faintest = 1.0F / 8;
    constexpr float brightest = 1 << 16;
    const Block* block = material.find(BlockId{DefinitionKind::Feature, emissive.id});
    glm::dvec3 color(1);
    for (const InputDefinition& input : emissive.inputs) {
        const Input value = effectiveInput(block, input);
        color *= std::holds_alternative<Constant>(value) ? std::get<Constant>(value).value : glm::dvec3(0);
    }
    const float luminance = std::min(luminanceOf(color), brightest);
    return luminance >= faintest ? std::exp2(std::round(std::log2(luminance))) : 0;
}

} // namespace

PartLight partLightOf(const Material& material, const Schema& schema) {
    const auto feature = [&](const std::string& id) -> const Definition& {
        return *schema.find(DefinitionKind::Feature, id);
    };
    if (isEnabled(material, feature("alpha")) || isEnabled(material, feature("transmission"))) {
        return {.isClear = true};
    }
    const Definition& emissive = feature("emissive");
    return {.glow = isEnabled(material, emissive) ? evenGlowOf(material, emissive) : 0};
}

std::vector<PartLight> partLightsOf(const Mesh& mesh, const std::function<PartLight(std::size_t slot)>& ofSlot) {
    std::vector<PartLight> lights(mesh.parts.size());
    std::map<std::size_t, PartLight> bySlot;
    std::ranges::transform(mesh.parts, lights.begin(), [&](const MeshPart& part) {
        const auto [known, isNew] = bySlot.try_emplace(part.materialSlot);
        if (isNew) {
            known->second = ofSlot(part.materialSlot);
        }
        return known->second;
    });
    if (std::ranges::adjacent_find(lights, std::not_equal_to()) == lights.end()) {
        std::ranges::fill(lights, PartLight());
    }
    return lights;
}

} // namespace nacre
