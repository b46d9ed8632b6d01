// The encoders and decoders of 4x4 blocks. BC2, BC3, BC5, ETC2 RGBA and EAC RG11 are pairs of these.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace nacre::blocks {

constexpr int blockTexels = 16;
constexpr int alphaChannel = 3;
constexpr std::uint32_t opaqueAlpha = 0xFF000000;

/// Row by row. Red is a texel's lowest byte.
using Block = std::array<std::uint32_t, blockTexels>;
using Blocks = std::span<const Block>;

constexpr int channelOf(std::uint32_t texel, int channel) {
    return static_cast<int>((texel >> (8 * channel)) & 255);
}

constexpr std::uint32_t withChannel(std::uint32_t texel, int channel, int value) {
    return (texel & ~(255U << (8 * channel))) | static_cast<std::uint32_t>(value) << (8 * channel);
}

/// A code of 4 to 8 bits as 8 bits, by repeating its top.
constexpr int widen(int code, int bits) {
    return code << (8 - bits) | code >> (2 * bits - 8);
}

/// Where the codes of a run of blocks go.
struct Output {
    std::uint8_t* first = nullptr;
    std::size_t stride = 0;

    std::uint8_t* operator[](std::size_t block) const { return first + block * stride; }
};

// Those of one channel touch `channel` alone. The others ignore it, and decoders of colour leave alpha as it is.
using Encoder = void(Blocks blocks, int channel, Output output);
using Decoder = void(const std::uint8_t* code, int channel, Block& block);

Encoder encodeBc1, encodeBc2Alpha, encodeBc4, encodeBc7, encodeEtc, encodeEac8, encodeEac11;
Decoder decodeBc1, decodeBc2Alpha, decodeBc4, decodeBc7, decodeEtc, decodeEac8, decodeEac11;

} // namespace nacre::blocks
