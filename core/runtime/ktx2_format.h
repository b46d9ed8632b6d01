// The start of a KTX2 file, which its reader and its writer share: section 3 of the KTX 2.0 specification.
#pragma once

#include <array>
#include <cstdint>

namespace nacre {

inline constexpr std::array<std::uint8_t, 12> ktx2Identifier{0xAB, 'K',  'T',  'X',  ' ',  '2',
                                                             '0',  0xBB, '\r', '\n', 0x1A, '\n'};

/// Down from a side of 16,384.
inline constexpr std::uint32_t ktx2MostLevels = 15;

/// Little-endian.
struct Ktx2Header {
    std::array<std::uint8_t, 12> identifier{};
    std::uint32_t format = 0;
    std::uint32_t typeSize = 0;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::uint32_t depth = 0;
    std::uint32_t layers = 0;
    std::uint32_t faces = 0;
    std::uint32_t levels = 0;
    std::uint32_t supercompression = 0;
    std::uint32_t descriptorOffset = 0;
    std::uint32_t descriptorSize = 0;
    std::uint32_t keyValueOffset = 0;
    std::uint32_t keyValueSize = 0;
    std::array<std::uint8_t, 16> otherMetadata{};
};
static_assert(sizeof(Ktx2Header) == 80);

/// One for each level follows the header.
struct Ktx2LevelEntry {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::uint64_t uncompressedSize = 0;
};

} // namespace nacre
