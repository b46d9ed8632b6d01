// BC7's modes and partitions, from the Khronos Data Format Specification.
#pragma once

#include "core/blocks/codecs.h"

#include <bit>
#include <string_view>

namespace nacre::blocks {

/// A last bit that all channels of an endpoint have in common: the specification's P-bit.
enum class Parity { None, PerSubset, PerEndpoint };

struct Bc7Mode {
    int subsets;
    int partitionBits;
    int colorBits;
    int alphaBits;
    Parity parity;
    int indexBits;
    int secondIndexBits = 0; ///< In the modes where one channel, any of the four, has indices of its own.

    constexpr bool hasLoneChannel() const { return secondIndexBits > 0; }
    /// Whether a bit says which of the two sets of indices is the lone channel's.
    constexpr bool hasSelector() const { return secondIndexBits > indexBits; }
    constexpr int parityBits() const { return parity == Parity::None ? 0 : 1; }
};

constexpr std::array<Bc7Mode, 8> bc7Modes{{
    {3, 4, 4, 0, Parity::PerEndpoint, 3},
    {2, 6, 6, 0, Parity::PerSubset, 3},
    {3, 6, 5, 0, Parity::None, 2},
    {2, 6, 7, 0, Parity::PerEndpoint, 2},
    {1, 0, 5, 6, Parity::None, 2, 3},
    {1, 0, 7, 8, Parity::None, 2, 2},
    {1, 0, 7, 7, Parity::PerEndpoint, 4},
    {2, 6, 5, 5, Parity::PerEndpoint, 2},
}};

constexpr int bc7PartitionCount = 64;

struct Bc7Partition {
    std::array<int, 3> members{};  ///< For each subset, a bit for each texel.
    std::array<int, 3> anchors{};  ///< For each subset, the texel whose index is stored without its top bit.
    std::array<float, 3> shares{}; ///< For each subset, one over the number of its texels.
};

using Bc7Partitions = std::array<Bc7Partition, bc7PartitionCount>;

constexpr Bc7Partitions makeBc7Partitions(int subsets) {
    constexpr std::array<std::uint32_t, bc7PartitionCount> ofTwo{
        0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80, 0xE800, 0xFFE8,
        0xFF00, 0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310, 0x3100, 0x8CCE, 0x088C, 0x3110,
        0x6666, 0x366C, 0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA, 0xF0F0, 0x5A5A, 0x33CC, 0x3C3C, 0x55AA, 0x9696,
        0xA55A, 0x73CE, 0x13C8, 0x324C, 0x3BDC, 0x6996, 0xC33C, 0x9966, 0x0660, 0x0272, 0x04E4, 0x4E40, 0x2720,
        0xC936, 0x936C, 0x39C6, 0x639C, 0x9336, 0x9CC6, 0x817E, 0xE718, 0xCCF0, 0x0FCC, 0x7744, 0xEE22};
    constexpr std::array<std::uint32_t, bc7PartitionCount> ofThree{
        0xAA685050, 0x6A5A5040, 0x5A5A4200, 0x5450A0A8, 0xA5A50000, 0xA0A05050, 0x5555A0A0, 0x5A5A5050,
        0xAA550000, 0xAA555500, 0xAAAA5500, 0x90909090, 0x94949494, 0xA4A4A4A4, 0xA9A59450, 0x2A0A4250,
        0xA5945040, 0x0A425054, 0xA5A5A500, 0x55A0A0A0, 0xA8A85454, 0x6A6A4040, 0xA4A45000, 0x1A1A0500,
        0x0050A4A4, 0xAAA59090, 0x14696914, 0x69691400, 0xA08585A0, 0xAA821414, 0x50A4A450, 0x6A5A0200,
        0xA9A58000, 0x5090A0A8, 0xA8A09050, 0x24242424, 0x00AA5500, 0x24924924, 0x24499224, 0x50A50A50,
        0x500AA550, 0xAAAA4444, 0x66660000, 0xA5A0A5A0, 0x50A050A0, 0x69286928, 0x44AAAA44, 0x66666600,
        0xAA444444, 0x54A854A8, 0x95809580, 0x96969600, 0xA85454A8, 0x80959580, 0xAA141414, 0x96960000,
        0xAAAA1414, 0xA05050A0, 0xA0A5A5A0, 0x96000000, 0x40804080, 0xA9A8A9A8, 0xAAAAAA44, 0x2A4A5254};
    // One hexadecimal digit for each partition.
    constexpr std::string_view secondOfTwo = "fffffffffffffffff282288f28228822ff6828ff28222ff66268ff22fffff22f";
    constexpr std::string_view secondOfThree = "33ff83ff88666533338f336a588685ff8f356a8ff3f5ffff3f55585a5a8dfc33";
    constexpr std::string_view thirdOfThree = "f883ff38fffffff8f8f3f8f83f6affa8f3faa89a6f8f3668f3ffffffffff3ff8";
    const auto digit = [](char letter) {
        return letter < 'a' ? letter - '0' : letter - 'a' + 10;
    };

    Bc7Partitions partitions{};
    const int bits = subsets - 1;
    for (int number = 0; number < bc7PartitionCount; ++number) {
        const std::uint32_t map = (subsets == 3 ? ofThree : ofTwo)[number];
        for (int texel = 0; texel < blockTexels; ++texel) {
            partitions[number].members[(map >> (bits * texel)) & ((1U << bits) - 1)] |= 1 << texel;
        }
        for (int subset = 0; subset < subsets; ++subset) {
            const auto members = static_cast<unsigned>(partitions[number].members[subset]);
            partitions[number].shares[subset] = 1.0F / static_cast<float>(std::popcount(members));
        }
        partitions[number].anchors = {0, digit((subsets == 3 ? secondOfThree : secondOfTwo)[number]),
                                      digit(thirdOfThree[number])};
    }
    return partitions;
}

/// By the number of subsets, less one.
inline constexpr std::array bc7Partitions{makeBc7Partitions(1), makeBc7Partitions(2), makeBc7Partitions(3)};

/// An index's share of the second endpoint, in 64ths.
constexpr int bc7Weight(int index, int indexBits) {
    const int last = (1 << indexBits) - 1;
    return (64 * index + last / 2) / last;
}

constexpr int bc7Blend(int low, int high, int weight) {
    return (low * (64 - weight) + high * weight + 32) >> 6;
}

} // namespace nacre::blocks
