// The outer layout of a pack, which its reader and its writer share: this header, the blobs, then the index.
#pragma once

#include <array>
#include <cstdint>

namespace nacre {

inline constexpr std::array<char, 8> packMagic{'N', 'A', 'C', 'R', 'E', 'P', 'A', 'K'};
/// It goes up whenever an older reader would draw a pack wrongly, so that it refuses the pack instead.
inline constexpr std::uint32_t packVersion = 3;
inline constexpr std::uint32_t oldestPackVersion = 1;
inline constexpr std::uint64_t packAlignment = 16;
inline constexpr std::uint32_t noProgram = 0xFFFFFFFF;
inline constexpr std::uint32_t noBlob = 0xFFFFFFFF;

/// Little-endian.
struct PackHeader {
    std::array<char, 8> magic{};
    std::uint32_t version = 0;
    std::uint32_t reserved = 0;
    std::uint64_t indexOffset = 0;
    std::uint64_t indexSize = 0;
    std::uint64_t indexHash = 0; ///< XXH3, 64 bits.
};
static_assert(sizeof(PackHeader) == 40);

} // namespace nacre
