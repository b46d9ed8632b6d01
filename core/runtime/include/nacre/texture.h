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
    Rgba8 = 37,
    Rgba8Srgb = 43,
    R16 = 70,
    R16Float = 76,
    Rgba16 = 91,
    Rgba16Float = 97,
};

/// A format's size and its OpenGL enumerants.
struct TextureFormatInfo {
    TextureFormat format;
    const char* name;
    std::uint32_t channels;
    std::uint32_t bytesPerChannel;
    std::uint32_t glInternalFormat;
    std::uint32_t glFormat;
    std::uint32_t glType;

    std::uint32_t bytesPerTexel() const { return channels * bytesPerChannel; }
};

/// Null for a number that is none of the formats above.
const TextureFormatInfo* findTextureFormat(TextureFormat format);

/// One mip level. Rows run top to bottom with no padding; cube faces follow each other as +X, -X, +Y, -Y, +Z, -Z.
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
