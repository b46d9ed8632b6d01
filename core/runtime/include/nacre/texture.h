// Textures as Nacre ships them: KTX2 files, and the settings to sample them with.
#pragma once

#include <nacre/blob.h>
#include <nacre/result.h>

#include <string>
#include <vector>

namespace nacre {

/// The values are Vulkan's VkFormat numbers, which KTX2 stores.
enum class TextureFormat : std::uint32_t {
    R8 = 9,
    Rg8 = 16,
    Rgba8 = 37,
    Rgba8Srgb = 43,
    R16 = 70,
    R16Float = 76,
    Rg16 = 77,
    Rgba16 = 91,
    Rgba16Float = 97,
    Bc1 = 131, ///< Opaque.
    Bc1Srgb = 132,
    Bc2 = 135,
    Bc2Srgb = 136,
    Bc3 = 137,
    Bc3Srgb = 138,
    Bc4 = 139,
    Bc5 = 141,
    Bc7 = 145,
    Bc7Srgb = 146,
    Etc2Rgb = 147,
    Etc2RgbSrgb = 148,
    Etc2Rgba = 151,
    Etc2RgbaSrgb = 152,
    EacR = 153,
    EacRg = 155,
    Astc4x4 = 157,
    Astc4x4Srgb = 158,
    Astc6x6 = 165,
    Astc6x6Srgb = 166,
    Astc8x8 = 171,
    Astc8x8Srgb = 172,
};

/// A format's size and its OpenGL enumerants.
struct TextureFormatInfo {
    TextureFormat format;
    const char* name;
    std::uint32_t channels;
    std::uint32_t blockSide; ///< In texels: 1 unless it is compressed.
    std::uint32_t bytesPerBlock;
    bool srgb;
    std::uint32_t glInternalFormat;
    std::uint32_t glFormat; ///< 0 where it is compressed, like the type.
    std::uint32_t glType;

    bool isCompressed() const { return blockSide > 1; }
    std::uint32_t blocksAlong(std::uint32_t texels) const { return (texels + blockSide - 1) / blockSide; }
    std::size_t bytesFor(std::uint32_t width, std::uint32_t height) const {
        return std::size_t{blocksAlong(width)} * blocksAlong(height) * bytesPerBlock;
    }
};

/// Null for a number that is none of the formats above.
const TextureFormatInfo* findTextureFormat(TextureFormat format);

/// One mip level. Rows of texels or blocks run from the top, unpadded; cube faces follow each other as +X, -X, +Y, -Y,
/// +Z, -Z.
struct TextureLevel {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    const std::uint8_t* texels = nullptr;
    std::size_t bytesPerFace = 0;
};

/// A view into a KTX2 file.
struct Texture {
    const TextureFormatInfo* format = nullptr;
    std::uint32_t faces = 1;          ///< 6 for a cube map.
    std::vector<TextureLevel> levels; ///< The largest first.
};

/// The view lasts as long as `file` does.
Result<Texture> readKtx2(const Blob& file);

enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
enum class Filter : std::uint8_t { Linear, Nearest };

struct Sampler {
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter filter = Filter::Linear; ///< For magnification. Minification always blends mip levels.
};

/// A texture for the shader's sampler of that name.
struct TextureBinding {
    std::string name;
    Blob ktx2;
    Sampler sampler;
};

} // namespace nacre
