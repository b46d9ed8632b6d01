#include "core/texture/ktx2_writer.h"

#include "core/runtime/ktx2_format.h"
#include "core/texture/format_descriptor.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace nacre {
namespace {

static_assert(std::endian::native == std::endian::little, "KTX2 is little-endian, and words are written as they lie");

} // namespace

Ktx2Writer::Ktx2Writer(const TextureShape& shape) : m_levels(shape.levels) {
    const TextureFormatInfo& format = *findTextureFormat(shape.format);
    const std::vector<std::uint32_t> descriptor = describeFormat(format);
    std::vector<Ktx2LevelEntry> index(shape.levels);
    const std::size_t descriptorOffset = sizeof(Ktx2Header) + bytesOf(index).size();

    // KTX 2.0, section 3.9.7: the smallest level comes first, and each starts on a whole block and a whole word.
    const std::size_t alignment = std::lcm(format.bytesPerBlock, 4U);
    std::size_t end = descriptorOffset + bytesOf(descriptor).size();
    for (int level = shape.levels - 1; level >= 0; --level) {
        const std::size_t offset = (end + alignment - 1) / alignment * alignment;
        const int width = std::max(shape.width >> level, 1);
        const std::size_t size = format.bytesFor(width, std::max(shape.height >> level, 1)) * shape.faces;
        m_levels[level] = {offset, size, format.bytesFor(width, 1)};
        index[level] = {offset, size, size};
        end = offset + size;
    }

    const std::array header{Ktx2Header{.identifier = ktx2Identifier,
                                       .format = static_cast<std::uint32_t>(shape.format),
                                       .typeSize = format.isCompressed() ? 1 : format.bytesPerBlock / format.channels,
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
    const std::size_t bytesPerRow = m_levels[level].bytesPerRow;
    return wholeLevel(level).subspan(y * bytesPerRow, bytesPerRow);
}

std::span<std::uint8_t> Ktx2Writer::wholeLevel(int level) {
    return std::span(m_file).subspan(m_levels[level].offset, m_levels[level].size);
}

Blob Ktx2Writer::finish() && {
    return makeBlob(std::move(m_file));
}

} // namespace nacre
