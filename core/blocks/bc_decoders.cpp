// Reads the parts of BC1 to BC5.
#include "core/blocks/codecs.h"
#include "core/blocks/words.h"

namespace nacre::blocks {

// The mode with three colours and black is left out: stb_dxt's endpoints are in that order only when they are equal.
void decodeBc1(const std::uint8_t* code, int /*channel*/, Block& block) {
    constexpr std::array lowestBit{11, 5, 0};
    constexpr std::array bits{5, 6, 5};
    const std::uint64_t word = readWord(code);
    for (int channel = 0; channel < 3; ++channel) {
        const int first = widen(fieldOf(word, lowestBit[channel], bits[channel]), bits[channel]);
        const int second = widen(fieldOf(word, 16 + lowestBit[channel], bits[channel]), bits[channel]);
        const std::array palette{first, second, (2 * first + second) / 3, (first + 2 * second) / 3};
        for (int texel = 0; texel < blockTexels; ++texel) {
            block[texel] = withChannel(block[texel], channel, palette[fieldOf(word, 32 + 2 * texel, 2)]);
        }
    }
}

void decodeBc2Alpha(const std::uint8_t* code, int channel, Block& block) {
    const std::uint64_t word = readWord(code);
    for (int texel = 0; texel < blockTexels; ++texel) {
        block[texel] = withChannel(block[texel], channel, widen(fieldOf(word, 4 * texel, 4), 4));
    }
}

void decodeBc4(const std::uint8_t* code, int channel, Block& block) {
    const std::uint64_t word = readWord(code);
    std::array<int, 8> palette{code[0], code[1], 0, 0, 0, 0, 0, 255};
    const int steps = code[0] > code[1] ? 7 : 5;
    for (int step = 1; step < steps; ++step) {
        palette[1 + step] = ((steps - step) * code[0] + step * code[1] + steps / 2) / steps;
    }
    for (int texel = 0; texel < blockTexels; ++texel) {
        block[texel] = withChannel(block[texel], channel, palette[fieldOf(word, 16 + 3 * texel, 3)]);
    }
}

} // namespace nacre::blocks
