// Vectors that hold one block in each lane, so that an encoder reads like the code for a single block.
//
// Every processor must give the same bytes. So there are no approximate instructions, and MulAdd, which only some
// processors fuse, is kept for arithmetic that is exact either way: whole numbers below 2^24, or 64ths of smaller ones.
//
// Like each _inl.h file, this is included once for each instruction set.
#if defined(NACRE_BLOCKS_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef NACRE_BLOCKS_LANES
#undef NACRE_BLOCKS_LANES
#else
#define NACRE_BLOCKS_LANES
#endif

#include "core/blocks/codecs.h"
#include "core/blocks/words.h"

#include <hwy/highway.h>

#include <algorithm>

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;

using FloatTag = simd::ScalableTag<float>;
using IntTag = simd::RebindToSigned<FloatTag>;
using Floats = simd::Vec<FloatTag>;
using Ints = simd::Vec<IntTag>;
using Mask = simd::Mask<FloatTag>;

constexpr std::size_t lanes = simd::MaxLanes(FloatTag());
/// Above any error that a block can have.
constexpr float huge = 1e20F;

template <int Channels>
using Color = std::array<Floats, Channels>;
template <int Channels>
using Texels = std::array<Color<Channels>, blockTexels>;
using PerTexel = std::array<Floats, blockTexels>;

HWY_INLINE Floats floats(float value) {
    return Set(FloatTag(), value);
}
HWY_INLINE Ints ints(int value) {
    return Set(IntTag(), value);
}
HWY_INLINE Floats toFloats(Ints values) {
    return ConvertTo(FloatTag(), values);
}
HWY_INLINE Ints toInts(Floats values) {
    return ConvertTo(IntTag(), values);
}

HWY_INLINE Floats operator+(Floats left, float right) {
    return left + floats(right);
}
HWY_INLINE Floats operator-(Floats left, float right) {
    return left - floats(right);
}
HWY_INLINE Floats operator*(Floats left, float right) {
    return left * floats(right);
}
HWY_INLINE Ints operator<<(Ints values, int bits) {
    return ShiftLeftSame(values, bits);
}

HWY_INLINE Ints fieldOf(Ints words, int lowestBit, int bits) {
    return ShiftRightSame(words, lowestBit) & ints((1 << bits) - 1);
}

HWY_INLINE Floats pick(Mask mask, Floats yes, Floats no) {
    return IfThenElse(mask, yes, no);
}
HWY_INLINE Ints pick(Mask mask, Ints yes, Ints no) {
    return IfThenElse(RebindMask(IntTag(), mask), yes, no);
}

template <std::size_t Count>
HWY_INLINE std::array<Floats, Count> pick(Mask mask, const std::array<Floats, Count>& yes,
                                          const std::array<Floats, Count>& no) {
    std::array<Floats, Count> picked;
    for (std::size_t index = 0; index < Count; ++index) {
        picked[index] = pick(mask, yes[index], no[index]);
    }
    return picked;
}

template <std::size_t Count>
HWY_INLINE std::array<Floats, Count> filled(float value) {
    std::array<Floats, Count> values;
    for (Floats& each : values) {
        each = floats(value);
    }
    return values;
}

/// Lowers `least` to `error`, and says in which lanes that changed it.
HWY_INLINE Mask improves(Floats& least, Floats error) {
    const Mask better = error < least;
    least = Min(least, error);
    return better;
}

HWY_INLINE Floats squared(Floats values) {
    return values * values;
}

HWY_INLINE Floats clamped(Floats values, float low, float high) {
    return Min(Max(values, floats(low)), floats(high));
}

/// To a whole number, for magnitudes below 2^22.
HWY_INLINE Floats rounded(Floats values) {
    constexpr float withNoFraction = 0x1.8p23F;
    return values + withNoFraction - withNoFraction;
}

/// The whole number from 0 to `last` that is nearest.
HWY_INLINE Floats nearestUpTo(Floats values, float last) {
    return rounded(clamped(values, 0, last));
}

constexpr float lastCode(int bits) {
    return static_cast<float>((1 << bits) - 1);
}

/// The code of `bits` bits for a value from 0 to 255, and back.
HWY_INLINE Floats narrow(Floats values, int bits) {
    return nearestUpTo(values * (lastCode(bits) / 255), lastCode(bits));
}
HWY_INLINE Floats widen(Floats codes, int bits) {
    return Floor(codes * (static_cast<float>(((1 << bits) + 1) << (16 - 2 * bits)) / 256));
}

template <std::size_t Count>
HWY_INLINE Floats lookUp(const std::array<float, Count>& table, Floats index) {
    Floats value = floats(table[0]);
    for (std::size_t entry = 1; entry < Count; ++entry) {
        value = pick(index == floats(static_cast<float>(entry)), floats(table[entry]), value);
    }
    return value;
}

template <typename Vector>
HWY_INLINE std::array<simd::TFromV<Vector>, lanes> spill(Vector vector) {
    std::array<simd::TFromV<Vector>, lanes> values;
    StoreU(vector, simd::DFromV<Vector>(), values.data());
    return values;
}

/// The numbers of the blocks from `first` on. Spare lanes repeat the last.
HWY_INLINE Ints numbersFrom(std::size_t first, Blocks blocks) {
    return Min(Iota(IntTag(), static_cast<int>(first)), ints(static_cast<int>(blocks.size()) - 1));
}

/// Calls `use(texel, colors)` for each texel. Copying rows and shuffling them is quicker than gather instructions.
template <typename Use>
HWY_INLINE void forEachTexel(Blocks blocks, Ints numbers, const Use& use) {
    std::array<std::array<std::int32_t, 4 * lanes>, 4> rows;
    const auto numberOf = spill(numbers);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        for (int y = 0; y < 4; ++y) {
            std::memcpy(&rows[y][4 * lane], &blocks[numberOf[lane]][4 * y], sizeof(Block) / 4);
        }
    }
    for (int y = 0; y < 4; ++y) {
        std::array<Ints, 4> row;
        LoadInterleaved4(IntTag(), rows[y].data(), row[0], row[1], row[2], row[3]);
        for (int x = 0; x < 4; ++x) {
            use(4 * y + x, row[x]);
        }
    }
}

HWY_INLINE PerTexel loadChannel(Blocks blocks, Ints numbers, int channel) {
    PerTexel values;
    forEachTexel(blocks, numbers,
                 [&](int texel, Ints colors) HWY_ATTR { values[texel] = toFloats(fieldOf(colors, 8 * channel, 8)); });
    return values;
}

template <int Channels>
HWY_NOINLINE Texels<Channels> loadTexels(Blocks blocks, Ints numbers) {
    Texels<Channels> texels;
    forEachTexel(blocks, numbers, [&](int texel, Ints colors) HWY_ATTR {
        for (int channel = 0; channel < Channels; ++channel) {
            texels[texel][channel] = toFloats(fieldOf(colors, 8 * channel, 8));
        }
    });
    return texels;
}

/// A 64-bit block in each lane.
struct Words {
    Ints low;
    Ints high;
};

template <std::endian Order>
HWY_INLINE void storeWords(const Words& words, std::size_t first, Blocks blocks, Output output) {
    const auto low = spill(words.low);
    const auto high = spill(words.high);
    for (std::size_t lane = 0; lane < std::min(lanes, blocks.size() - first); ++lane) {
        const std::uint64_t word = joinHalves(low[lane], high[lane], 32);
        writeWord(output[first + lane], Order == std::endian::big ? reverseBytes(word) : word);
    }
}

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
