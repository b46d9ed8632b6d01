// Reads ETC2 RGB and EAC blocks.
#include "core/blocks/codecs.h"
#include "core/blocks/etc_format.h"
#include "core/blocks/words.h"

#include <algorithm>

namespace nacre::blocks {
namespace {

using Rgb = std::array<int, 3>;
using Palette = std::array<std::uint32_t, 4>;

std::uint32_t paint(const Rgb& codes, int bits, float step) {
    std::uint32_t color = 0;
    for (int channel = 0; channel < 3; ++channel) {
        const int value = widen(codes[channel], bits) + static_cast<int>(step);
        color = withChannel(color, channel, std::clamp(value, 0, 255));
    }
    return color;
}

Palette halfPalette(const Rgb& codes, int bits, int table) {
    const float small = etcSmallSteps[table];
    const float large = etcLargeSteps[table];
    return {paint(codes, bits, small), paint(codes, bits, large), paint(codes, bits, -small),
            paint(codes, bits, -large)};
}

Palette tPalette(std::uint64_t word) {
    const Rgb lone{fieldOf(word, 59, 2) << 2 | fieldOf(word, 56, 2), fieldOf(word, 52, 4), fieldOf(word, 48, 4)};
    const Rgb spread{fieldOf(word, 44, 4), fieldOf(word, 40, 4), fieldOf(word, 36, 4)};
    const float distance = etcDistances[fieldOf(word, 34, 2) << 1 | fieldOf(word, 32, 1)];
    return {paint(lone, 4, 0), paint(spread, 4, distance), paint(spread, 4, 0), paint(spread, 4, -distance)};
}

Palette hPalette(std::uint64_t word) {
    const Rgb first{fieldOf(word, 59, 4), fieldOf(word, 56, 3) << 1 | fieldOf(word, 52, 1),
                    fieldOf(word, 51, 1) << 3 | fieldOf(word, 47, 3)};
    const Rgb second{fieldOf(word, 43, 4), fieldOf(word, 39, 4), fieldOf(word, 35, 4)};
    const float distance = etcDistances[fieldOf(word, 34, 1) << 2 | fieldOf(word, 32, 1) << 1 | int{first >= second}];
    return {paint(first, 4, distance), paint(first, 4, -distance), paint(second, 4, distance),
            paint(second, 4, -distance)};
}

void decodePlanar(std::uint64_t word, Block& block) {
    const Rgb origin{fieldOf(word, 57, 6), fieldOf(word, 56, 1) << 6 | fieldOf(word, 49, 6),
                     fieldOf(word, 48, 1) << 5 | fieldOf(word, 43, 2) << 3 | fieldOf(word, 39, 3)};
    const Rgb right{fieldOf(word, 34, 5) << 1 | fieldOf(word, 32, 1), fieldOf(word, 25, 7), fieldOf(word, 19, 6)};
    const Rgb below{fieldOf(word, 13, 6), fieldOf(word, 6, 7), fieldOf(word, 0, 6)};
    for (int channel = 0; channel < 3; ++channel) {
        const int bits = channel == 1 ? 7 : 6;
        const int start = widen(origin[channel], bits);
        const int across = widen(right[channel], bits) - start;
        const int down = widen(below[channel], bits) - start;
        for (int texel = 0; texel < blockTexels; ++texel) {
            const int value = (texel % 4 * across + texel / 4 * down + 4 * start + 2) >> 2;
            block[texel] = withChannel(block[texel], channel, std::clamp(value, 0, 255));
        }
    }
}

void applyPalettes(std::uint64_t word, const std::array<Palette, 2>& halves, Block& block) {
    for (int texel = 0; texel < blockTexels; ++texel) {
        const int index = fieldOf(word, 16 + byColumns(texel), 1) << 1 | fieldOf(word, byColumns(texel), 1);
        block[texel] = (block[texel] & opaqueAlpha) | halves[halfOf(texel, fieldOf(word, 32, 1) != 0)][index];
    }
}

int eacStep(std::uint64_t word, int texel) {
    const int index = fieldOf(word, 45 - 3 * byColumns(texel), 3);
    const int step = static_cast<int>(eacSteps[index % 4][fieldOf(word, 48, 4)]);
    return index < 4 ? step : -1 - step;
}

} // namespace

void decodeEtc(const std::uint8_t* code, int /*channel*/, Block& block) {
    const std::uint64_t word = reverseBytes(readWord(code));
    const bool differential = fieldOf(word, 33, 1) != 0;
    Rgb first{};
    Rgb second{};
    for (int channel = 0; channel < 3; ++channel) {
        first[channel] = code[channel] >> (differential ? 3 : 4);
        second[channel] = differential ? first[channel] + ((code[channel] & 7) ^ 4) - 4 : code[channel] & 15;
    }
    // A second colour that is out of range selects another mode.
    const auto overflows = [&](int channel) {
        return second[channel] < 0 || second[channel] > 31;
    };
    if (overflows(0) || overflows(1)) {
        const Palette palette = overflows(0) ? tPalette(word) : hPalette(word);
        applyPalettes(word, {palette, palette}, block);
    } else if (overflows(2)) {
        decodePlanar(word, block);
    } else {
        const int bits = differential ? 5 : 4;
        applyPalettes(word,
                      {halfPalette(first, bits, fieldOf(word, 37, 3)), halfPalette(second, bits, fieldOf(word, 34, 3))},
                      block);
    }
}

void decodeEac8(const std::uint8_t* code, int channel, Block& block) {
    const std::uint64_t word = reverseBytes(readWord(code));
    for (int texel = 0; texel < blockTexels; ++texel) {
        const int value = code[0] + eacStep(word, texel) * (code[1] >> 4);
        block[texel] = withChannel(block[texel], channel, std::clamp(value, 0, 255));
    }
}

void decodeEac11(const std::uint8_t* code, int channel, Block& block) {
    const std::uint64_t word = reverseBytes(readWord(code));
    for (int texel = 0; texel < blockTexels; ++texel) {
        const int value = 8 * code[0] + 4 + eacStep(word, texel) * std::max(8 * (code[1] >> 4), 1);
        block[texel] = withChannel(block[texel], channel, (std::clamp(value, 0, 2047) * 255 + 1023) / 2047);
    }
}

} // namespace nacre::blocks
