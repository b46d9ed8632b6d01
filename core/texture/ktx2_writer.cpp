#include "core/texture/ktx2_writer.h"

#include "core/runtime/ktx2_format.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace nacre {
namespace {

static_assert(std::endian::native == std::endian::little, "KTX2 is little-endian, and words are written as they lie");

using Words = std::vector<std::uint32_t>;

/// One channel of the descriptor below.
Words describeSample(const TextureFormatInfo& format, std::uint32_t channel) {
    constexpr std::uint32_t alphaChannel = 15;
    constexpr std::uint32_t linearFlag = 0x10;
    constexpr std::uint32_t signedFloatFlags = 0xC0;

    const std::uint32_t bits = 8 * format.bytesPerChannel;
    std::uint32_t type = channel;
    if (channel == 3) {
        type = format.format == TextureFormat::Rgba8Srgb ? alphaChannel | linearFlag : alphaChannel;
    }
    const std::uint32_t placement = (channel * bits) | ((bits - 1) << 16) | (type << 24);
    if (format.format == TextureFormat::R16Float || format.format == TextureFormat::Rgba16Float) {
        return {placement | (signedFloatFlags << 24), 0, std::bit_cast<std::uint32_t>(-1.0F),
                std::bit_cast<std::uint32_t>(1.0F)};
    }
    return {placement, 0, 0, (1U << bits) - 1};
}

/// The basic descriptor block of the Khronos Data Format Specification 1.3, after its total size.
Words describeFormat(const TextureFormatInfo& format) {
    constexpr std::uint32_t version = 2;
    constexpr std::uint32_t rgbModel = 1;
    constexpr std::uint32_t bt709Primaries = 1;
    constexpr std::uint32_t linearTransfer = 1;
    constexpr std::uint32_t srgbTransfer = 2;
    constexpr std::uint32_t blockHeaderBytes = 24;
    constexpr std::uint32_t sampleBytes = 16;

    const std::uint32_t blockBytes = blockHeaderBytes + format.channels * sampleBytes;
    const std::uint32_t transfer = format.format == TextureFormat::Rgba8Srgb ? srgbTransfer : linearTransfer;
    const std::uint32_t color = rgbModel | (bt709Primaries << 8) | (transfer << 16);
    Words words{blockBytes + 4, 0, version | (blockBytes << 16), color, 0, format.bytesPerTexel(), 0};
    for (std::uint32_t channel = 0; channel < format.channels; ++channel) {
        std::ranges::copy(describeSample(format, channel), std::back_inserter(words));
    }
    return words;
}

} // namespace

Ktx2Writer::Ktx2Writer(const TextureShape& shape) : m_levels(shape.levels) {
    const TextureFormatInfo& format = *findTextureFormat(shape.format);
    const Words descriptor = describeFormat(format);
    std::vector<Ktx2LevelEntry> index(shape.levels);
    const std::size_t descriptorOffset = sizeof(Ktx2Header) + bytesOf(index).size();

    // KTX 2.0, section 3.9.7: the smallest level comes first, and each starts on a whole texel and a whole word.
    const std::size_t alignment = std::lcm(format.bytesPerTexel(), 4U);
    std::size_t end = descriptorOffset + bytesOf(descriptor).size();
    for (int level = shape.levels - 1; level >= 0; --level) {
        const std::size_t offset = (end + alignment - 1) / alignment * alignment;
        const std::size_t bytesPerRow = std::size_t{format.bytesPerTexel()} * std::max(shape.width >> level, 1);
        const std::size_t size = bytesPerRow * std::max(shape.height >> level, 1) * shape.faces;
        m_levels[level] = {offset, bytesPerRow};
        index[level] = {offset, size, size};
        end = offset + size;
    }

    const std::array header{Ktx2Header{.identifier = ktx2Identifier,
                                       .format = static_cast<std::uint32_t>(shape.format),
                                       .typeSize = format.bytesPerChannel,
                                       .width = static_cast<std::uint32_t>(shape.width),
                                       .height = static_cast<std::uint32_t>(shape.height),
                                       .faces = static_cast<std::uint32_t>(shape.faces),
                                       .levels = static_cast<std::uint32_t>(shape.levels),
                                       .descriptorOffset = static_cast<std::uint32_t>(descriptorOffset),
                                       .descriptorSize = static_cast<std::uint32_t>(bytesOf(descriptor).size())}};
    m_file.resize(end);
    auto next = m_file.begin();
    for (const ByteView part : {bytesOf(header), bytesOf(index), bytesOf(descriptor)}) {
        next = std::ranges::copy(part, next).out;
    }
}

std::span<std::uint8_t> Ktx2Writer::row(int level, int y) {
    const auto [offset, bytesPerRow] = m_levels[level];
    return std::span(m_file).subspan(offset + y * bytesPerRow, bytesPerRow);
}

Blob Ktx2Writer::finish() && {
    return makeBlob(std::move(m_file));
}

} // namespace nacre
