#include "core/texture/format_descriptor.h"

#include <array>
#include <bit>

namespace nacre {
namespace {

constexpr std::uint32_t alphaChannel = 15;

/// A colour model, and the channels that share a texel or a block in equal parts.
struct Layout {
    std::uint32_t model = 0;
    std::vector<std::uint32_t> channels;
};

/// The numbers are those of section 5.6.
Layout layoutOf(const TextureFormatInfo& format) {
    using enum TextureFormat;
    constexpr std::uint32_t etc2Model = 161;
    constexpr std::uint32_t etc2Color = 2;
    if (!format.isCompressed()) {
        Layout layout{1, {0, 1, 2, alphaChannel}};
        layout.channels.resize(format.channels);
        return layout;
    }
    switch (format.format) {
    case Bc1:
    case Bc1Srgb:
        return {128, {0}};
    case Bc2:
    case Bc2Srgb:
        return {129, {alphaChannel, 0}};
    case Bc3:
    case Bc3Srgb:
        return {130, {alphaChannel, 0}};
    case Bc4:
        return {131, {0}};
    case Bc5:
        return {132, {0, 1}};
    case Bc7:
    case Bc7Srgb:
        return {134, {0}};
    case Etc2Rgb:
    case Etc2RgbSrgb:
        return {etc2Model, {etc2Color}};
    case Etc2Rgba:
    case Etc2RgbaSrgb:
        return {etc2Model, {alphaChannel, etc2Color}};
    case EacR:
        return {etc2Model, {0}};
    case EacRg:
        return {etc2Model, {0, 1}};
    default:
        return {162, {0}}; // ASTC
    }
}

std::array<std::uint32_t, 4> describeSample(const TextureFormatInfo& format, std::uint32_t channel,
                                            std::uint32_t firstBit, std::uint32_t bits) {
    constexpr std::uint32_t linearFlag = 0x10;
    constexpr std::uint32_t signedFloatFlags = 0xC0;

    const std::uint32_t type = format.srgb && channel == alphaChannel ? channel | linearFlag : channel;
    const std::uint32_t placement = firstBit | ((bits - 1) << 16) | (type << 24);
    if (format.format == TextureFormat::R16Float || format.format == TextureFormat::Rgba16Float) {
        return {placement | (signedFloatFlags << 24), 0, std::bit_cast<std::uint32_t>(-1.0F),
                std::bit_cast<std::uint32_t>(1.0F)};
    }
    return {placement, 0, 0, format.isCompressed() ? ~0U : (1U << bits) - 1};
}

} // namespace

std::vector<std::uint32_t> describeFormat(const TextureFormatInfo& format) {
    constexpr std::uint32_t version = 2;
    constexpr std::uint32_t bt709Primaries = 1;
    constexpr std::uint32_t linearTransfer = 1;
    constexpr std::uint32_t srgbTransfer = 2;
    constexpr std::uint32_t headerBytes = 24;
    constexpr std::uint32_t sampleBytes = 16;

    const Layout layout = layoutOf(format);
    const auto samples = static_cast<std::uint32_t>(layout.channels.size());
    const std::uint32_t bytes = headerBytes + samples * sampleBytes;
    const std::uint32_t transfer = format.srgb ? srgbTransfer : linearTransfer;
    const std::uint32_t color = layout.model | (bt709Primaries << 8) | (transfer << 16);
    const std::uint32_t sides = (format.blockSide - 1) | ((format.blockSide - 1) << 8);
    std::vector<std::uint32_t> words{bytes + 4, 0, version | (bytes << 16), color, sides, format.bytesPerBlock, 0};
    const std::uint32_t bits = 8 * format.bytesPerBlock / samples;
    for (std::uint32_t index = 0; index < samples; ++index) {
        const std::array sample = describeSample(format, layout.channels[index], index * bits, bits);
        words.insert(words.end(), sample.begin(), sample.end());
    }
    return words;
}

} // namespace nacre
