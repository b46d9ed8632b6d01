// Writes the JSON of a glTF material, as resources/gltf-materials.json maps it.
#pragma once

#include "core/gltf/texture_slot.h"

namespace nacre {

/// It refers to the plan, and adds to its losses.
class MaterialWriter {
public:
    explicit MaterialWriter(ExportPlan& plan) : m_plan(plan) {}

    /// `texture` is the reference to the content's texture, or null. A bake has taken in what scales a member.
    void fill(const TextureSlot& slot, const SlotContent& content, const Json& texture, bool isBaked);

    /// Adds the members that have no texture. Whatever equals glTF's default is left out.
    Json finish();

private:
    void writeSetting(const std::string& feature, const GltfMember& member);
    void writeFactor(const std::string& feature, const GltfMember& member, glm::dvec3 factor);

    ExportPlan& m_plan;
    Json m_json = Json::object();
    std::map<const GltfMember*, double> m_scales; ///< Of the members that scale another, once its slot is filled.
};

} // namespace nacre
