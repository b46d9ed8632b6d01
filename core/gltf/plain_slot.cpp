#include "core/gltf/plain_slot.h"

#include "core/bake/unfolding.h"
#include "core/base/files.h"
#include "core/convert/input_texels.h"
#include "core/gltf/glb_builder.h"

namespace nacre {
namespace {

using Images = std::map<Path, Image>;

const TextureInput* textureOf(const SlotMember& member) {
    return std::get_if<TextureInput>(&member.value);
}

/// One transform for two in a row. None where they shear, which KHR_texture_transform cannot do.
std::optional<UvTransform> combine(const UvTransform& first, const UvTransform& second) {
    if (first.rotationDegrees != 0 && second.tiling.x != second.tiling.y) {
        return std::nullopt;
    }
    return UvTransform{first.tiling * second.tiling, linearPartOf(second) * first.offset + second.offset,
                       first.rotationDegrees + second.rotationDegrees};
}

bool isPlain(const SlotMember& member) {
    if (const auto* constant = std::get_if<Constant>(&member.value)) {
        const glm::vec3 value = constant->value;
        return member.hasFactor() || (member.input->type == ValueType::Normal ? value == glm::vec3(0, 0, 1)
                                      : member.input->isSigned                ? value.x > 0 && value.y == 0
                                                                              : value.x == 1);
    }
    const TextureInput* texture = textureOf(member);
    if (texture == nullptr || (member.isDirection() && (texture->channel || !member.takes(texture->factor.value)))) {
        return false;
    }
    // It may hold values above 1, which a bake moves into the factor.
    constexpr int floatBits = 32;
    return inspectImage(texture->file).bitsPerChannel != floatBits;
}

/// Whether glTF would read the right values for the member from `image`, the content of `file`.
bool readsAsItIs(const SlotMember& member, const Path& file, const Image& image) {
    const TextureInput* texture = textureOf(member);
    const bool isAlpha = member.mapping->channel == Channel::Alpha;
    if (texture == nullptr) {
        return member.hasFactor() &&
               (std::get<Constant>(member.value).value == glm::dvec3(0) || (isAlpha && !inspectImage(file).hasAlpha));
    }
    const TextureRecipe recipe = recipeFor(*texture, member.input->type);
    const bool isGreyAnyway = image.channels == 1 && !isAlpha && recipe.channel != Channel::Alpha;
    const bool isInPlace = member.channelCount() == 1 ? recipe.channel == member.mapping->channel : !texture->channel;
    return texture->file == file && (isInPlace || isGreyAnyway) && !recipe.invert && !recipe.flipGreen &&
           recipe.srgb == (member.input->type == ValueType::Color) && member.takes(texture->factor.value);
}

/// Writes one member's channels of a repacked image.
class ChannelWriter {
public:
    ChannelWriter(const SlotMember& member, const Images& images) : m_member(member) {
        if (const TextureInput* given = textureOf(member)) {
            TextureInput texture = *given;
            texture.factor = member.takes(texture.factor.value) ? Constant(1) : texture.factor;
            m_flipsGreen = texture.flipGreen && member.input->type == ValueType::Normal;
            m_texels.emplace(SurfaceInput{member.input, texture}, &images.at(texture.file));
        }
    }

    void write(int y, int height, std::span<glm::vec4> row) const {
        std::vector values(row.size(), m_member.neutralTexel());
        if (m_texels) {
            m_texels->read(y, height, values);
        }
        const int first = m_member.firstChannel();
        const int count = m_member.channelCount();
        for (std::size_t x = 0; x < row.size(); ++x) {
            values[x].g = m_flipsGreen ? 1 - values[x].g : values[x].g;
            std::copy_n(&values[x].r, count, &row[x][first]);
        }
    }

private:
    const SlotMember& m_member;
    std::optional<InputTexels> m_texels;
    bool m_flipsGreen = false;
};

SlotTexture repack(const TextureSlot& slot, const Images& images) {
    glm::ivec2 size(1);
    for (const auto& [file, image] : images) {
        size = glm::max(size, {image.width, image.height});
    }
    std::vector<ChannelWriter> writers;
    writers.reserve(slot.members.size());
    for (const SlotMember& member : slot.members) {
        writers.emplace_back(member, images);
    }
    const auto readRow = [&](int y, std::span<glm::vec4> row) {
        for (const ChannelWriter& writer : writers) {
            writer.write(y, size.y, row);
        }
    };
    return {encodeSlot(slot, size, readRow), size, TextureOrigin::Repacked};
}

/// `textures` are those of the slot. A copied image is decoded too, so that no damaged one is handed on.
SlotTexture copyOrRepack(const TextureSlot& slot, const std::vector<const TextureInput*>& textures) {
    Images images;
    for (const TextureInput* texture : textures) {
        if (!images.contains(texture->file)) {
            images.emplace(texture->file, loadImage(texture->file));
        }
    }
    const Path& file = textures.front()->file;
    const Image& image = images.at(file);
    if (std::ranges::all_of(slot.members, [&](const SlotMember& member) { return readsAsItIs(member, file, image); })) {
        if (Bytes bytes = readFile(file); mediaTypeOf(bytes)) {
            return {std::move(bytes), {image.width, image.height}, TextureOrigin::Copied};
        }
    }
    return repack(slot, images);
}

} // namespace

std::optional<SlotContent> fillPlainly(const TextureSlot& slot, const std::optional<UvTransform>& tiling) {
    if (!std::ranges::all_of(slot.members, isPlain)) {
        return std::nullopt;
    }
    SlotContent content;
    std::vector<const TextureInput*> textures;
    for (const SlotMember& member : slot.members) {
        if (const TextureInput* texture = textureOf(member)) {
            textures.push_back(texture);
            content.factors.push_back(member.takes(texture->factor.value) ? texture->factor.value : glm::dvec3(1));
        } else {
            content.factors.push_back(std::get<Constant>(member.value).value);
        }
    }
    if (textures.empty()) {
        return content;
    }
    TextureInput reading = *textures.front();
    if (!std::ranges::all_of(textures, [&](const TextureInput* other) { return coincide(reading, *other); })) {
        return std::nullopt;
    }
    if (tiling && reading.uvSet == 0) {
        reading.transform = combine(*tiling, reading.transform.value_or(UvTransform{}));
        if (!reading.transform) {
            return std::nullopt;
        }
    }
    content.texture.emplace(copyOrRepack(slot, textures)).reading = std::move(reading);
    return content;
}

} // namespace nacre
