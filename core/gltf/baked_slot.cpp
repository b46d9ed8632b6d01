#include "core/gltf/baked_slot.h"

#include "core/base/bounds.h"

namespace nacre {
namespace {

/// For an image of one colour. Engines compress blocks of four by four.
constexpr int evenSide = 4;

std::span<const glm::vec4> texelsOf(const Image& image) {
    const auto& samples = std::get<std::vector<float>>(image.samples);
    return {reinterpret_cast<const glm::vec4*>(samples.data()), samples.size() / 4};
}

/// What one member's channels span. A single number is in all three components.
struct Span {
    glm::vec3 lowest{0};
    glm::vec3 highest{0};

    /// Whether a texture would add nothing to `value`: it is within a quarter of an 8-bit level, even of a dark colour.
    bool staysAt(const glm::vec3& value, bool isColor) const {
        const glm::vec3 allowed = isColor ? glm::max(value * 0.002F, 1e-4F) : glm::vec3(0.001F);
        return glm::all(glm::lessThanEqual(glm::max(highest - value, value - lowest), allowed));
    }
};

std::vector<Span> spansOf(const TextureSlot& slot, std::span<const glm::vec4> texels) {
    const auto [lowest, highest] = boundsOf(texels);
    std::vector<Span> spans(slot.members.size());
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const SlotMember& member = slot.members[index];
        for (int component = 0; component < 3; ++component) {
            const int channel = member.firstChannel() + std::min(component, member.channelCount() - 1);
            spans[index].lowest[component] = lowest[channel];
            spans[index].highest[component] = highest[channel];
        }
    }
    return spans;
}

/// The factor that brings the values within 0..1. A length uses all of that range, however short it is.
float scaleFor(const SlotMember& member, const Span& span) {
    const float peak = std::max({span.highest.r, span.highest.g, span.highest.b});
    const bool isWanted = peak > 1 || (peak > 0 && member.mapping->unit == GltfUnit::Mesh);
    return isWanted && member.takes(glm::dvec3(peak)) ? peak : 1;
}

TextureInput readingOf(const SurfaceBake& bake, const std::optional<UvTransform>& tiling) {
    if (bake.tiles) {
        return {.transform = tiling};
    }
    return {.uvSet = bake.uvSet, .wrapU = Wrap::Clamp, .wrapV = Wrap::Clamp, .transform = bake.fit};
}

} // namespace

std::vector<BakedValue> valuesToBake(const TextureSlot& slot, const ExportPlan& plan) {
    std::vector<BakedValue> values;
    values.reserve(slot.members.size());
    for (const SlotMember& member : slot.members) {
        const std::string& id = member.feature->id;
        const Block* block =
            plan.carried.contains(id) ? plan.subject.material.find(BlockId{DefinitionKind::Feature, id}) : nullptr;
        values.push_back({member.feature, member.input, block, member.mapping->bake, member.firstChannel()});
    }
    return values;
}

SlotContent fillFromBake(const TextureSlot& slot, const SurfaceBake& bake, const std::optional<UvTransform>& tiling) {
    const std::span<const glm::vec4> texels = texelsOf(bake.image);
    const std::vector<Span> spans = spansOf(slot, texels);
    SlotContent content;
    bool varies = false;
    bool needsTexture = false;
    // Each channel of the image is the baked one times its gain, plus its base.
    glm::vec4 gains(0);
    glm::vec4 bases(1);
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const SlotMember& member = slot.members[index];
        const Span& span = spans[index];
        const bool isEven = span.staysAt(span.highest, member.input->type == ValueType::Color);
        varies = varies || !isEven;
        if (isEven && member.hasFactor()) {
            content.factors.emplace_back(span.highest);
            continue;
        }
        glm::vec3 neutral = member.neutralTexel();
        neutral.b = neutral[member.channelCount() - 1];
        needsTexture = needsTexture || member.hasFactor() || !span.staysAt(neutral, false);
        const float scale = scaleFor(member, span);
        content.factors.emplace_back(scale);
        std::fill_n(&gains[member.firstChannel()], member.channelCount(), 1 / scale);
        std::fill_n(&bases[member.firstChannel()], member.channelCount(), 0.0F);
    }
    if (needsTexture) {
        const glm::ivec2 size = varies ? glm::ivec2(bake.image.width, bake.image.height) : glm::ivec2(evenSide);
        const auto readRow = [&](int y, std::span<glm::vec4> row) {
            for (std::size_t x = 0; x < row.size(); ++x) {
                row[x] = texels[varies ? y * row.size() + x : 0] * gains + bases;
            }
        };
        content.texture = {encodeSlot(slot, size, readRow), size,
                           bake.tiles ? TextureOrigin::BakedTile : TextureOrigin::BakedOnMesh, readingOf(bake, tiling)};
    }
    return content;
}

} // namespace nacre
