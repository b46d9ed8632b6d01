// ETC2 RGB. Each mode is fitted once, and the block with the least error is kept.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/blocks/etc_encoder.cpp"
#include <hwy/foreach_target.h>

#include "core/blocks/etc_halves_inl.h"

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {
namespace {

/// A plane through each channel, by least squares.
HWY_NOINLINE EtcBlock encodePlanar(const Texels<3>& texels, const Rgb& sum) {
    std::array<Ints, 3> origin;
    std::array<Ints, 3> right;
    std::array<Ints, 3> below;
    Floats error = floats(0);
    for (int channel = 0; channel < 3; ++channel) {
        Floats slopeX = floats(0);
        Floats slopeY = floats(0);
        for (int y = 0; y < 4; ++y) {
            for (int x = 0; x < 4; ++x) {
                slopeX += texels[4 * y + x][channel] * ((static_cast<float>(x) - 1.5F) / 20);
                slopeY += texels[4 * y + x][channel] * ((static_cast<float>(y) - 1.5F) / 20);
            }
        }
        const int bits = channel == 1 ? 7 : 6;
        const Floats corner = sum[channel] * (1.0F / blockTexels) - (slopeX + slopeY) * 1.5F;
        const Rgb codes = narrow(Rgb{corner, corner + slopeX * 4, corner + slopeY * 4}, bits);
        const Rgb ends = widen(codes, bits);
        for (int y = 0; y < 4; ++y) {
            for (int x = 0; x < 4; ++x) {
                const Floats value = ends[0] + (ends[1] - ends[0]) * (static_cast<float>(x) / 4) +
                                     (ends[2] - ends[0]) * (static_cast<float>(y) / 4);
                error += squared(clamped(Floor(value + 0.5F), 0, 255) - texels[4 * y + x][channel]);
            }
        }
        origin[channel] = toInts(codes[0]);
        right[channel] = toInts(codes[1]);
        below[channel] = toInts(codes[2]);
    }
    const Ints head = origin[0] << 25 | fieldOf(origin[1], 6, 1) << 24 | fieldOf(origin[1], 0, 6) << 17 |
                      fieldOf(origin[2], 5, 1) << 16 | fieldOf(origin[2], 3, 2) << 11 | fieldOf(origin[2], 0, 3) << 7 |
                      fieldOf(right[0], 1, 5) << 2 | fieldOf(right[0], 0, 1);
    return {{right[1] << 25 | right[2] << 19 | below[0] << 13 | below[1] << 6 | below[2],
             withOverflow(withoutOverflow(withoutOverflow(head, 0), 1), 2)},
            error};
}

/// Texels of about one hue, for the T and H modes.
struct Cluster {
    Rgb codes;        ///< Four bits each.
    Floats spread;    ///< Of brightness, as a sum of squares.
    PerTexel offsets; ///< How much brighter or darker than the colour each member is.
};

HWY_NOINLINE Cluster clusterOf(const Texels<3>& texels, SomeTexels members) {
    const Moments<3> moments = momentsOf<3>(texels, members);
    Cluster cluster{narrow(scaled(moments.sum, floats(1) / Max(moments.count, floats(1))), 4), floats(0), {}};
    const Floats brightness = brightnessOf(widen(cluster.codes, 4));
    for (int texel = 0; texel < blockTexels; ++texel) {
        cluster.offsets[texel] = members.keep(texel, Abs(brightnessOf(texels[texel]) - brightness));
        cluster.spread += squared(cluster.offsets[texel]);
    }
    return cluster;
}

/// The texels on one side of the mean. Brightness counts for less than hue, since a cluster can vary in it.
HWY_INLINE Ints splitByHue(const Texels<3>& texels) {
    constexpr float greyIgnored = 0.6F;
    Texels<3> hues;
    for (int texel = 0; texel < blockTexels; ++texel) {
        const Floats grey = brightnessOf(texels[texel]) * greyIgnored;
        for (int channel = 0; channel < 3; ++channel) {
            hues[texel][channel] = rounded(texels[texel][channel] - grey);
        }
    }
    const Moments<3> moments = momentsOf<3>(hues, AllTexels());
    const Rgb axis = mainAxis<3>(moments.scatter);
    const Floats middle = dot(axis, moments.sum) * (1.0F / blockTexels);
    Ints members = ints(0);
    for (int texel = 0; texel < blockTexels; ++texel) {
        members = members | pick(dot(axis, hues[texel]) > middle, ints(1 << texel), ints(0));
    }
    return members;
}

/// The number of the distance that suits `offsets`, where a texel may also stay at its colour if `hasMiddle`.
HWY_NOINLINE Floats bestDistance(const PerTexel& offsets, bool hasMiddle) {
    Floats least = floats(huge);
    Floats best = floats(0);
    for (std::size_t number = 0; number < etcDistances.size(); ++number) {
        Floats error = floats(0);
        for (const Floats& offset : offsets) {
            const Floats moved = squared(offset - etcDistances[number]);
            error += hasMiddle ? Min(moved, squared(offset)) : moved;
        }
        best = pick(improves(least, error), floats(static_cast<float>(number)), best);
    }
    return best;
}

HWY_INLINE Ints twelveBits(const Rgb& codes) {
    return toInts(codes[0] * 256 + codes[1] * 16 + codes[2]);
}

/// One cluster has a single colour, and the other three.
HWY_INLINE EtcBlock encodeT(const Texels<3>& texels, const Cluster& one, const Cluster& other) {
    const Mask oneIsLone = one.spread < other.spread;
    const Rgb lone = pick(oneIsLone, one.codes, other.codes);
    const Rgb spread = pick(oneIsLone, other.codes, one.codes);
    const Floats number = bestDistance(pick(oneIsLone, other.offsets, one.offsets), true);
    const Floats distance = lookUp(etcDistances, number);
    const Rgb middle = widen(spread, 4);
    const Palette palette{widen(lone, 4), brighter(middle, distance), middle, brighter(middle, Neg(distance))};
    const Ints head = fieldOf(twelveBits(lone), 10, 2) << 27 | fieldOf(twelveBits(lone), 0, 10) << 16 |
                      twelveBits(spread) << 4 | fieldOf(toInts(number), 1, 2) << 2 | fieldOf(toInts(number), 0, 1);
    return withIndices(texels, palette, palette, false, withOverflow(head, 0));
}

/// Each cluster has two colours. Their order holds the last bit of the distance's number.
HWY_INLINE EtcBlock encodeH(const Texels<3>& texels, const Cluster& one, const Cluster& other) {
    PerTexel offsets;
    for (int texel = 0; texel < blockTexels; ++texel) {
        offsets[texel] = one.offsets[texel] + other.offsets[texel];
    }
    const Ints equal = IfThenElseZero(twelveBits(one.codes) == twelveBits(other.codes), ints(1));
    const Ints number = toInts(bestDistance(offsets, false)) | equal;
    const Mask inOrder =
        RebindMask(FloatTag(), Xor(TestBit(number, ints(1)), twelveBits(one.codes) < twelveBits(other.codes)));
    const Rgb first = pick(inOrder, one.codes, other.codes);
    const Rgb second = pick(inOrder, other.codes, one.codes);
    const Floats distance = lookUp(etcDistances, toFloats(number));
    const Palette palette{brighter(widen(first, 4), distance), brighter(widen(first, 4), Neg(distance)),
                          brighter(widen(second, 4), distance), brighter(widen(second, 4), Neg(distance))};
    const Ints firstBits = twelveBits(first);
    const Ints head = fieldOf(firstBits, 5, 7) << 24 | fieldOf(firstBits, 3, 2) << 19 | fieldOf(firstBits, 0, 3) << 15 |
                      twelveBits(second) << 3 | fieldOf(number, 2, 1) << 2 | fieldOf(number, 1, 1);
    return withIndices(texels, palette, palette, false, withOverflow(withoutOverflow(head, 0), 1));
}

HWY_INLINE Words encode(const Texels<3>& texels) {
    const Rgb sum = momentsOf<3>(texels, AllTexels()).sum;
    const Rgb mean = narrow(scaled(sum, floats(1.0F / blockTexels)), 8);
    EtcBlock best = better(encodeFlat(texels, mean), encodePlanar(texels, sum));
    best = better(best, better(encodeHalves(texels, false), encodeHalves(texels, true)));
    const Ints members = splitByHue(texels);
    const Cluster one = clusterOf(texels, {members});
    const Cluster other = clusterOf(texels, {Not(members)});
    return better(best, better(encodeT(texels, one, other), encodeH(texels, one, other))).words;
}

} // namespace

void encodeEtcLanes(Blocks blocks, Output output) {
    for (std::size_t first = 0; first < blocks.size(); first += lanes) {
        storeWords<std::endian::big>(encode(loadTexels<3>(blocks, numbersFrom(first, blocks))), first, blocks, output);
    }
}

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nacre::blocks {

HWY_EXPORT(encodeEtcLanes);

void encodeEtc(Blocks blocks, int /*channel*/, Output output) {
    HWY_DYNAMIC_DISPATCH(encodeEtcLanes)(blocks, output);
}

} // namespace nacre::blocks
#endif
