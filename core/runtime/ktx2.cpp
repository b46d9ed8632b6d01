#include <nacre/texture.h>

#include "ktx2_format.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace nacre {
namespace {

constexpr std::uint32_t glRed = 0x1903;
constexpr std::uint32_t glRgba = 0x1908;
constexpr std::uint32_t glUnsignedByte = 0x1401;
constexpr std::uint32_t glUnsignedShort = 0x1403;
constexpr std::uint32_t glHalfFloat = 0x140B;

constexpr std::array<TextureFormatInfo, 7> formats{{
    {TextureFormat::R8, "r8", 1, 1, 0x8229, glRed, glUnsignedByte},
    {TextureFormat::Rgba8, "rgba8", 4, 1, 0x8058, glRgba, glUnsignedByte},
    {TextureFormat::Rgba8Srgb, "rgba8-srgb", 4, 1, 0x8C43, glRgba, glUnsignedByte},
    {TextureFormat::R16, "r16", 1, 2, 0x822A, glRed, glUnsignedShort},
    {TextureFormat::R16Float, "r16-float", 1, 2, 0x822D, glRed, glHalfFloat},
    {TextureFormat::Rgba16, "rgba16", 4, 2, 0x805B, glRgba, glUnsignedShort},
    {TextureFormat::Rgba16Float, "rgba16-float", 4, 2, 0x881A, glRgba, glHalfFloat},
}};

constexpr std::uint32_t largestSide = 16384;
constexpr std::uint32_t mostLevels = 15;

bool isPlainTexture(const Ktx2Header& header) {
    const bool sizeFits = header.width - 1 < largestSide && header.height - 1 < largestSide;
    const bool facesFit = header.faces == 1 || (header.faces == 6 && header.width == header.height);
    return sizeFits && facesFit && header.levels - 1 < mostLevels && header.depth == 0 && header.layers == 0 &&
           header.supercompression == 0;
}

} // namespace

const TextureFormatInfo* findTextureFormat(TextureFormat format) {
    for (const TextureFormatInfo& info : formats) {
        if (info.format == format) {
            return &info;
        }
    }
    return nullptr;
}

Result<Texture> readKtx2(const Blob& file) {
    Ktx2Header header{};
    if (file.size >= sizeof header) {
        std::memcpy(&header, file.data.get(), sizeof header);
    }
    if (header.identifier != ktx2Identifier) {
        return Failure{"the texture is not a KTX2 file"};
    }
    Texture texture{findTextureFormat(static_cast<TextureFormat>(header.format)), header.faces, {}};
    if (texture.format == nullptr) {
        return Failure{"the texture has the unsupported VkFormat " + std::to_string(header.format)};
    }
    if (!isPlainTexture(header) || file.size < sizeof header + header.levels * sizeof(Ktx2LevelEntry)) {
        return Failure{"the texture is not a plain 2D or cube texture"};
    }
    for (std::uint32_t index = 0; index < header.levels; ++index) {
        Ktx2LevelEntry entry{};
        std::memcpy(&entry, file.data.get() + sizeof header + index * sizeof entry, sizeof entry);
        TextureLevel level;
        level.width = std::max(header.width >> index, 1U);
        level.height = std::max(header.height >> index, 1U);
        level.bytesPerFace = std::size_t{level.width} * level.height * texture.format->bytesPerTexel();
        if (entry.offset > file.size || entry.size > file.size - entry.offset ||
            entry.size != level.bytesPerFace * header.faces) {
            return Failure{"the texture's level " + std::to_string(index) + " is cut short"};
        }
        level.texels = file.data.get() + entry.offset;
        texture.levels.push_back(level);
    }
    return texture;
}

} // namespace nacre
