// What ETC2's modes share: palettes of four colours, and the best block so far.
#if defined(NACRE_BLOCKS_ETC_PALETTE) == defined(HWY_TARGET_TOGGLE)
#ifdef NACRE_BLOCKS_ETC_PALETTE
#undef NACRE_BLOCKS_ETC_PALETTE
#else
#define NACRE_BLOCKS_ETC_PALETTE
#endif

#include "core/blocks/etc_format.h"
#include "core/blocks/moments_inl.h"

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {

using Rgb = Color<3>;
using Palette = std::array<Rgb, 4>;

struct EtcBlock {
    Words words;
    Floats error;
};

HWY_INLINE EtcBlock better(const EtcBlock& one, const EtcBlock& other) {
    const Mask mask = other.error < one.error;
    return {{pick(mask, other.words.low, one.words.low), pick(mask, other.words.high, one.words.high)},
            Min(one.error, other.error)};
}

HWY_INLINE Rgb narrow(const Rgb& color, int bits) {
    return {narrow(color[0], bits), narrow(color[1], bits), narrow(color[2], bits)};
}

HWY_INLINE Rgb widen(const Rgb& codes, int bits) {
    return {widen(codes[0], bits), widen(codes[1], bits), widen(codes[2], bits)};
}

HWY_INLINE Rgb brighter(const Rgb& color, Floats step) {
    return {clamped(color[0] + step, 0, 255), clamped(color[1] + step, 0, 255), clamped(color[2] + step, 0, 255)};
}

HWY_INLINE Floats brightnessOf(const Rgb& color) {
    return (color[0] + color[1] + color[2]) * (1.0F / 3);
}

HWY_INLINE Floats distanceBetween(const Rgb& one, const Rgb& other) {
    const Rgb apart{one[0] - other[0], one[1] - other[1], one[2] - other[2]};
    return wholeDot(apart, apart);
}

/// Gives each texel the nearest colour of its half's palette. `head` is the block's upper word.
HWY_NOINLINE inline EtcBlock withIndices(const Texels<3>& texels, const Palette& first, const Palette& second,
                                         bool flipped, Ints head) {
    EtcBlock block{{ints(0), head}, floats(0)};
    for (int texel = 0; texel < blockTexels; ++texel) {
        const Palette& palette = halfOf(texel, flipped) == 0 ? first : second;
        Floats least = distanceBetween(texels[texel], palette[0]);
        Ints bits = ints(0);
        for (int index = 1; index < 4; ++index) {
            const Mask nearer = improves(least, distanceBetween(texels[texel], palette[index]));
            bits = pick(nearer, ints(index / 2 << 16 | index % 2), bits);
        }
        block.words.low = block.words.low | bits << byColumns(texel);
        block.error += least;
    }
    return block;
}

// The T, H and planar modes are told by the first channel whose differential colour would be out of range. `byte`
// counts from the top of the upper word, and the bits that are set here are those that the mode leaves free.

HWY_INLINE Ints withOverflow(Ints head, int byte) {
    const int lowest = 24 - 8 * byte;
    const Mask upwards = RebindMask(FloatTag(), fieldOf(head, lowest + 3, 2) + fieldOf(head, lowest, 2) > ints(3));
    return head | pick(upwards, ints(0xE0), ints(0x04)) << lowest | ints(2);
}

HWY_INLINE Ints withoutOverflow(Ints head, int byte) {
    const int lowest = 24 - 8 * byte;
    return head | fieldOf(head, lowest + 2, 1) << (lowest + 7);
}

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
