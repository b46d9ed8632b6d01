// The 64-bit words that blocks are made of. BC stores the low byte first, and ETC2 the high byte.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace nacre::blocks {

static_assert(std::endian::native == std::endian::little);

inline std::uint64_t readWord(const std::uint8_t* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof(word));
    return word;
}

inline void writeWord(std::uint8_t* bytes, std::uint64_t word) {
    std::memcpy(bytes, &word, sizeof(word));
}

constexpr std::uint64_t reverseBytes(std::uint64_t word) {
    word = (word & 0x00FF00FF00FF00FF) << 8 | ((word >> 8) & 0x00FF00FF00FF00FF);
    word = (word & 0x0000FFFF0000FFFF) << 16 | ((word >> 16) & 0x0000FFFF0000FFFF);
    return std::rotl(word, 32);
}

constexpr std::uint64_t lowBits(int count) {
    return count < 64 ? (std::uint64_t{1} << count) - 1 : ~std::uint64_t{0};
}

constexpr int fieldOf(std::uint64_t word, int lowestBit, int bits) {
    return static_cast<int>((word >> lowestBit) & lowBits(bits));
}

/// From two vector lanes, of which the first holds `lowWidth` bits.
constexpr std::uint64_t joinHalves(std::int32_t low, std::int32_t high, int lowWidth) {
    return static_cast<std::uint32_t>(low) | std::uint64_t{static_cast<std::uint32_t>(high)} << lowWidth;
}

} // namespace nacre::blocks
