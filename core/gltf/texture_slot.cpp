#include "core/gltf/texture_slot.h"

#include "core/convert/png_file.h"
#include "core/texture/raster.h"
#include "core/texture/texel_encoding.h"

namespace nacre {

bool SlotMember::takes(const glm::dvec3& factor) const {
    const Range range = hasFactor() ? mapping->range : Range{1, 1};
    const double highest = hasFactor() && scaler != nullptr ? scaler->range.highest : range.highest;
    const std::span components(&factor.x, channelCount());
    return std::ranges::min(components) >= range.lowest && std::ranges::max(components) <= highest;
}

glm::vec3 SlotMember::neutralTexel() const {
    return input->type == ValueType::Normal ? glm::vec3(0.5F, 0.5F, 1)
           : input->isSigned                ? glm::vec3(1, 0.5F, 1)
                                            : glm::vec3(1);
}

std::vector<TextureSlot> slotsOf(const ExportPlan& plan) {
    std::vector<TextureSlot> slots;
    for (const GltfSection* section : plan.sections) {
        const Definition& feature = plan.definitionOf(section->feature);
        for (const GltfMember& member : section->members) {
            if (member.texture.empty()) {
                continue;
            }
            const auto found = std::ranges::find_if(
                slots, [&](const TextureSlot& slot) { return slot.place.to_string() == member.texture.to_string(); });
            TextureSlot& slot = found == slots.end() ? slots.emplace_back(TextureSlot{member.texture}) : *found;
            const auto scaler = std::ranges::find(section->members, member.input, &GltfMember::scales);
            slot.members.push_back({&member, &feature, feature.findInput(member.input),
                                    plan.valueOf(feature.id, member.input),
                                    scaler == section->members.end() ? nullptr : &*scaler});
        }
    }
    return slots;
}

Bytes encodeSlot(const TextureSlot& slot, glm::ivec2 size,
                 const std::function<void(int, std::span<glm::vec4>)>& readRow) {
    const SlotMember& last = slot.members.back();
    const bool hasAlpha = last.mapping->channel == Channel::Alpha;
    const bool isGrey = slot.members.size() == 1 && last.channelCount() == 1 && !hasAlpha;
    const int channels = isGrey ? 1 : 4;
    const std::size_t rowBytes = static_cast<std::size_t>(size.x) * channels;
    Bytes samples(rowBytes * size.y);
    forEachRow<glm::vec4>(size.y, size.x, [&](int y, std::span<glm::vec4> row) {
        std::ranges::fill(row, glm::vec4(1));
        readRow(y, row);
        const std::span<float> values = floatsOf(row);
        for (int x = 0; x < size.x && isGrey; ++x) {
            values[x] = row[x][last.firstChannel()];
        }
        encodeTexels(isGrey              ? TextureFormat::R8
                     : slot.holdsColor() ? TextureFormat::Rgba8Srgb
                                         : TextureFormat::Rgba8,
                     values.first(rowBytes), std::span(samples).subspan(y * rowBytes, rowBytes));
    });
    return encodePng({size.x, size.y, channels, std::move(samples)}, hasAlpha ? PngAlpha::Kept : PngAlpha::LeftOut);
}

} // namespace nacre
