#include "core/gltf/material_writer.h"

#include "core/interchange/gltf_json.h"

namespace nacre {
namespace {

/// The base colour and the opacity share four numbers, and either may have been left out.
void completeBaseColor(Json& material) {
    const GltfPlace place("/pbrMetallicRoughness/baseColorFactor");
    if (material.contains(place)) {
        for (std::size_t index = 0; index < 4; ++index) {
            material[place / index] = numberAt(material, place / index, 1);
        }
    }
}

/// A number within a reference to a texture, such as a normal map's scale, cannot stand without the texture.
bool lacksItsTexture(const Json& material, const GltfSection& section, const GltfMember& member) {
    const GltfPlace owner = member.factor.parent_pointer();
    return !material.contains(owner) && std::ranges::any_of(section.members, [&](const GltfMember& other) {
        return !other.texture.empty() && other.texture.to_string() == owner.to_string();
    });
}

} // namespace

void MaterialWriter::fill(const TextureSlot& slot, const SlotContent& content, const Json& texture, bool isBaked) {
    if (!texture.is_null()) {
        m_json[slot.place] = texture;
    }
    for (std::size_t index = 0; index < slot.members.size(); ++index) {
        const SlotMember& member = slot.members[index];
        const std::string& feature = member.feature->id;
        glm::dvec3 factor = content.factors[index];
        if (member.scaler != nullptr) {
            const double excess = member.hasFactor() ? std::max({factor.r, factor.g, factor.b, 1.0}) : 1;
            factor /= excess;
            m_scales[member.scaler] =
                excess * (isBaked ? 1 : std::get<Constant>(m_plan.valueOf(feature, member.scaler->input)).value.x);
        }
        if (member.hasFactor()) {
            writeFactor(feature, *member.mapping, factor);
        }
    }
}

Json MaterialWriter::finish() {
    for (const GltfSection* section : m_plan.sections) {
        if (section->members.empty()) {
            m_json["extensions"][section->extension] = Json::object();
        }
        for (const GltfMember& member : section->members) {
            if (member.texture.empty() && !lacksItsTexture(m_json, *section, member)) {
                writeSetting(section->feature, member);
            }
        }
    }
    completeBaseColor(m_json);
    return m_json;
}

void MaterialWriter::writeSetting(const std::string& feature, const GltfMember& member) {
    if (!member.scales.empty()) {
        writeFactor(feature, member, glm::dvec3(m_scales.contains(&member) ? m_scales.at(&member) : 1));
        return;
    }
    const Definition& definition = m_plan.definitionOf(feature);
    const Block* block = m_plan.subject.material.find(BlockId{DefinitionKind::Feature, feature});
    if (!holds(definition.findInput(member.input)->when, block, definition)) {
        return;
    }
    const Input value = m_plan.valueOf(feature, member.input);
    if (const auto* choice = std::get_if<Choice>(&value)) {
        const auto word = member.options.find(choice->option);
        m_json[member.factor] = word == member.options.end() ? member.otherwise : word->second;
    } else if (const auto* constant = std::get_if<Constant>(&value)) {
        writeFactor(feature, member, constant->value);
    } else if (value == Input(true)) {
        m_json[member.factor] = true;
    }
}

void MaterialWriter::writeFactor(const std::string& feature, const GltfMember& member, glm::dvec3 factor) {
    constexpr double rounding = 1e-4;
    const int size = componentCount(m_plan.definitionOf(feature).findInput(member.input)->type);
    factor = size == 1 ? glm::dvec3(factor.x) : factor;
    factor = member.unit == GltfUnit::Radians ? glm::radians(factor) : factor;
    const glm::dvec3 allowed = glm::clamp(factor, member.range.lowest, member.range.highest);
    if (glm::distance(allowed, factor) > rounding) {
        m_plan.lose(feature, member.input, "is brought within the range that glTF allows");
    }
    if (!member.defaultFactor || allowed != glm::dvec3(*member.defaultFactor)) {
        m_json[member.factor] = size == 1 ? Json(allowed.x) : Json{allowed.r, allowed.g, allowed.b};
    }
}

} // namespace nacre
