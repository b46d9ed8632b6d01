// BC4, which is also each half of BC5 and the alpha of BC3: a small search round the range of each block.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/blocks/bc4_encoder.cpp"
#include <hwy/foreach_target.h>

#include "core/blocks/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {
namespace {

/// Evenly spaced values: eight, or six with 0 and 255 beside them.
struct Ramp {
    Floats low;
    Floats high;
    Floats error;
};

constexpr float fineSteps = 7;
constexpr float coarseSteps = 5;

HWY_INLINE Floats errorOfFine(const PerTexel& values, Floats low, Floats high) {
    const Floats scale = floats(fineSteps) / (high - low);
    Floats error = floats(0);
    for (const Floats& value : values) {
        const Floats place = (value - low) * scale;
        error += squared(place - nearestUpTo(place, fineSteps));
    }
    return error * squared((high - low) * (1 / fineSteps));
}

HWY_INLINE Ramp fineRamp(const PerTexel& values) {
    Floats least = values[0];
    Floats most = values[0];
    for (const Floats& value : values) {
        least = Min(least, value);
        most = Max(most, value);
    }
    // A narrow range is widened to steps of 1, which hold it exactly.
    least = Min(least, floats(255 - fineSteps));
    most = Max(most, least + fineSteps);
    const Floats nudge = Max(rounded((most - least) * (1.0F / 32)), floats(1));
    Ramp best{least, most, floats(huge)};
    for (const float raise : {0.0F, 1.0F, -1.0F, 2.0F}) {
        for (const float lower : {0.0F, 1.0F, -1.0F, 2.0F}) {
            const Floats low = Max(least + nudge * raise, floats(0));
            const Floats high = Min(most - nudge * lower, floats(255));
            // Cut-outs and masks keep their 0 and their 255.
            const Mask losesExtreme = Or(And(least == floats(0), low > least), And(most == floats(255), high < most));
            const Mask better = improves(best.error, pick(losesExtreme, floats(huge), errorOfFine(values, low, high)));
            best.low = pick(better, low, best.low);
            best.high = pick(better, high, best.high);
        }
    }
    return best;
}

HWY_INLINE Mask isExtreme(Floats value) {
    return Abs(value - 127.5F) > floats(127);
}

HWY_INLINE Ramp coarseRamp(const PerTexel& values) {
    Ramp ramp{floats(255 - coarseSteps), floats(0), floats(0)};
    for (const Floats& value : values) {
        ramp.low = Min(ramp.low, pick(isExtreme(value), ramp.low, value));
        ramp.high = Max(ramp.high, pick(isExtreme(value), ramp.high, value));
    }
    ramp.high = Max(ramp.high, ramp.low + coarseSteps);
    const Floats scale = floats(coarseSteps) / (ramp.high - ramp.low);
    for (const Floats& value : values) {
        const Floats place = (value - ramp.low) * scale;
        ramp.error += IfThenZeroElse(isExtreme(value), squared(place - rounded(place)));
    }
    ramp.error *= squared((ramp.high - ramp.low) * (1 / coarseSteps));
    return ramp;
}

HWY_INLINE Words encode(const PerTexel& values) {
    const Ramp fine = fineRamp(values);
    const Ramp coarse = coarseRamp(values);
    // The order of the endpoints tells the two kinds apart.
    const Mask isCoarse = coarse.error < fine.error;
    const Floats first = pick(isCoarse, coarse.low, fine.high);
    const Floats second = pick(isCoarse, coarse.high, fine.low);
    const Floats steps = pick(isCoarse, floats(coarseSteps), floats(fineSteps));
    const Floats scale = steps / (second - first);
    std::array halves{ints(0), ints(0)};
    for (int texel = 0; texel < blockTexels; ++texel) {
        // Indices 0 and 1 are the endpoints, and the steps between them follow.
        const Floats step = rounded((values[texel] - first) * scale);
        Floats index = pick(step <= floats(0), floats(0), pick(step >= steps, floats(1), step + 1));
        index = pick(And(isCoarse, isExtreme(values[texel])), Min(values[texel] + 6, floats(7)), index);
        halves[texel / 8] = halves[texel / 8] | toInts(index) << (3 * (texel % 8));
    }
    return {toInts(first) | toInts(second) << 8 | halves[0] << 16, fieldOf(halves[0], 16, 8) | halves[1] << 8};
}

} // namespace

void encodeBc4Lanes(Blocks blocks, int channel, Output output) {
    for (std::size_t first = 0; first < blocks.size(); first += lanes) {
        const PerTexel values = loadChannel(blocks, numbersFrom(first, blocks), channel);
        storeWords<std::endian::little>(encode(values), first, blocks, output);
    }
}

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nacre::blocks {

HWY_EXPORT(encodeBc4Lanes);

void encodeBc4(Blocks blocks, int channel, Output output) {
    HWY_DYNAMIC_DISPATCH(encodeBc4Lanes)(blocks, channel, output);
}

} // namespace nacre::blocks
#endif
