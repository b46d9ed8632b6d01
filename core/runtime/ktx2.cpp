#include <nacre/texture.h>

#include "ktx2_format.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace nacre {
namespace {

constexpr std::uint32_t glRed = 0x1903;
constexpr std::uint32_t glRg = 0x8227;
constexpr std::uint32_t glRgba = 0x1908;
constexpr std::uint32_t glUnsignedByte = 0x1401;
constexpr std::uint32_t glUnsignedShort = 0x1403;
constexpr std::uint32_t glHalfFloat = 0x140B;

constexpr std::array<TextureFormatInfo, 31> formats{{
    {TextureFormat::R8, "r8", 1, 1, 1, false, 0x8229, glRed, glUnsignedByte},
    {TextureFormat::Rg8, "rg8", 2, 1, 2, false, 0x822B, glRg, glUnsignedByte},
    {TextureFormat::Rgba8, "rgba8", 4, 1, 4, false, 0x8058, glRgba, glUnsignedByte},
    {TextureFormat::Rgba8Srgb, "rgba8-srgb", 4, 1, 4, true, 0x8C43, glRgba, glUnsignedByte},
    {TextureFormat::R16, "r16", 1, 1, 2, false, 0x822A, glRed, glUnsignedShort},
    {TextureFormat::R16Float, "r16-float", 1, 1, 2, false, 0x822D, glRed, glHalfFloat},
    {TextureFormat::Rg16, "rg16", 2, 1, 4, false, 0x822C, glRg, glUnsignedShort},
    {TextureFormat::Rgba16, "rgba16", 4, 1, 8, false, 0x805B, glRgba, glUnsignedShort},
    {TextureFormat::Rgba16Float, "rgba16-float", 4, 1, 8, false, 0x881A, glRgba, glHalfFloat},
    {TextureFormat::Bc1, "bc1", 3, 4, 8, false, 0x83F0, 0, 0},
    {TextureFormat::Bc1Srgb, "bc1-srgb", 3, 4, 8, true, 0x8C4C, 0, 0},
    {TextureFormat::Bc2, "bc2", 4, 4, 16, false, 0x83F2, 0, 0},
    {TextureFormat::Bc2Srgb, "bc2-srgb", 4, 4, 16, true, 0x8C4E, 0, 0},
    {TextureFormat::Bc3, "bc3", 4, 4, 16, false, 0x83F3, 0, 0},
    {TextureFormat::Bc3Srgb, "bc3-srgb", 4, 4, 16, true, 0x8C4F, 0, 0},
    {TextureFormat::Bc4, "bc4", 1, 4, 8, false, 0x8DBB, 0, 0},
    {TextureFormat::Bc5, "bc5", 2, 4, 16, false, 0x8DBD, 0, 0},
    {TextureFormat::Bc7, "bc7", 4, 4, 16, false, 0x8E8C, 0, 0},
    {TextureFormat::Bc7Srgb, "bc7-srgb", 4, 4, 16, true, 0x8E8D, 0, 0},
    {TextureFormat::Etc2Rgb, "etc2-rgb", 3, 4, 8, false, 0x9274, 0, 0},
    {TextureFormat::Etc2RgbSrgb, "etc2-rgb-srgb", 3, 4, 8, true, 0x9275, 0, 0},
    {TextureFormat::Etc2Rgba, "etc2-rgba", 4, 4, 16, false, 0x9278, 0, 0},
    {TextureFormat::Etc2RgbaSrgb, "etc2-rgba-srgb", 4, 4, 16, true, 0x9279, 0, 0},
    {TextureFormat::EacR, "eac-r", 1, 4, 8, false, 0x9270, 0, 0},
    {TextureFormat::EacRg, "eac-rg", 2, 4, 16, false, 0x9272, 0, 0},
    {TextureFormat::Astc4x4, "astc4x4", 4, 4, 16, false, 0x93B0, 0, 0},
    {TextureFormat::Astc4x4Srgb, "astc4x4-srgb", 4, 4, 16, true, 0x93D0, 0, 0},
    {TextureFormat::Astc6x6, "astc6x6", 4, 6, 16, false, 0x93B4, 0, 0},
    {TextureFormat::Astc6x6Srgb, "astc6x6-srgb", 4, 6, 16, true, 0x93D4, 0, 0},
    {TextureFormat::Astc8x8, "astc8x8", 4, 8, 16, false, 0x93B7, 0, 0},
    {TextureFormat::Astc8x8Srgb, "astc8x8-srgb", 4, 8, 16, true, 0x93D7, 0, 0},
}};

constexpr std::uint32_t largestSide = 16384;

bool isPlainTexture(const Ktx2Header& header) {
    const bool sizeFits = header.width - 1 < largestSide && header.height - 1 < largestSide;
    const bool facesFit = header.faces == 1 || (header.faces == 6 && header.width == header.height);
    return sizeFits && facesFit && header.levels - 1 < ktx2MostLevels && header.depth == 0 && header.layers == 0 &&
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
        level.bytesPerFace = texture.format->bytesFor(level.width, level.height);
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
