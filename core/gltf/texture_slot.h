// One texture of a glTF material, the inputs that share its channels, and what it is filled with.
#pragma once

#include "core/base/bytes.h"
#include "core/gltf/export_plan.h"
#include "core/gltf/gltf_export.h"

#include <functional>
#include <span>

namespace nacre {

struct SlotMember {
    const GltfMember* mapping = nullptr;
    const Definition* feature = nullptr;
    const InputDefinition* input = nullptr;
    Input value;
    const GltfMember* scaler = nullptr; ///< The member that `scales` this one, if any.

    int firstChannel() const { return static_cast<int>(mapping->channel.value_or(Channel::Red)); }
    int channelCount() const { return componentCount(input->type); }
    bool isDirection() const { return input->type == ValueType::Normal || input->isSigned; }
    bool hasFactor() const { return !mapping->factor.empty(); }
    /// Whether glTF can multiply the texture by `factor`.
    bool takes(const glm::dvec3& factor) const;
    /// What its channels hold where they are to change nothing.
    glm::vec3 neutralTexel() const;
};

struct TextureSlot {
    GltfPlace place{""};
    std::vector<SlotMember> members;

    /// Whether red, green and blue are in sRGB.
    bool holdsColor() const { return members.front().input->type == ValueType::Color; }
};

std::vector<TextureSlot> slotsOf(const ExportPlan& plan);

struct SlotTexture {
    Bytes file; ///< A PNG or a JPEG.
    glm::ivec2 size{0};
    TextureOrigin origin = TextureOrigin::Copied;
    TextureInput reading; ///< Its UV set, sampler and transform, with the material's tiling taken in.
};

struct SlotContent {
    std::vector<glm::dvec3> factors; ///< One for each member.
    std::optional<SlotTexture> texture;
};

/// A PNG with the channels that the slot needs. `readRow(y, row)` gives linear values, and is called in parallel.
Bytes encodeSlot(const TextureSlot& slot, glm::ivec2 size,
                 const std::function<void(int, std::span<glm::vec4>)>& readRow);

} // namespace nacre
