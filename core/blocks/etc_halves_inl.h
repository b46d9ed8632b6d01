// ETC2's individual and differential modes: each half of a block has a colour, and its texels are brighter or darker.
#if defined(NACRE_BLOCKS_ETC_HALVES) == defined(HWY_TARGET_TOGGLE)
#ifdef NACRE_BLOCKS_ETC_HALVES
#undef NACRE_BLOCKS_ETC_HALVES
#else
#define NACRE_BLOCKS_ETC_HALVES
#endif

#include "core/blocks/etc_palette_inl.h"

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {

struct Half {
    Rgb codes;
    Floats table;
    Floats error;
};

/// Searches on brightness alone, which is exact as long as no channel is clamped.
class HalfSearch {
public:
    HWY_INLINE HalfSearch(const Texels<3>& texels, bool flipped, int half) : m_mean(filled<3>(0)) {
        for (int place = 0; place < 8; ++place) {
            const Rgb& texel = texels[flipped ? 8 * half + place : byColumns(8 * half + place)];
            m_brightness[place] = brightnessOf(texel);
            for (int channel = 0; channel < 3; ++channel) {
                m_mean[channel] += texel[channel] * 0.125F;
            }
        }
    }

    /// The best colour with codes from `lowest` to `highest`, among some a little brighter and darker than the mean.
    HWY_NOINLINE Half best(int bits, const Rgb& lowest, const Rgb& highest) const {
        Half best{lowest, floats(0), floats(huge)};
        for (const float shift : {0.0F, -0.33F, 0.33F, -0.67F, 0.67F}) {
            Rgb codes = narrow(brighter(m_mean, floats(shift * 255 / lastCode(bits))), bits);
            for (int channel = 0; channel < 3; ++channel) {
                codes[channel] = Min(Max(codes[channel], lowest[channel]), highest[channel]);
            }
            const Half half = withBestTable(codes, bits);
            const Mask mask = improves(best.error, half.error);
            best.codes = pick(mask, codes, best.codes);
            best.table = pick(mask, half.table, best.table);
        }
        return best;
    }

    HWY_INLINE Half best(int bits) const { return best(bits, filled<3>(0), filled<3>(lastCode(bits))); }

    /// The best five-bit colour that is from `below` under to `above` over another's.
    HWY_INLINE Half bestNear(const Half& other, float below, float above) const {
        const Rgb& codes = other.codes;
        return best(5, {codes[0] - below, codes[1] - below, codes[2] - below},
                    {codes[0] + above, codes[1] + above, codes[2] + above});
    }

private:
    HWY_INLINE Half withBestTable(const Rgb& codes, int bits) const {
        const Rgb color = widen(codes, bits);
        const Floats brightness = brightnessOf(color);
        std::array<Floats, 8> offsets;
        for (int place = 0; place < 8; ++place) {
            offsets[place] = Abs(m_brightness[place] - brightness);
        }
        Half half{codes, floats(0), floats(huge)};
        for (std::size_t table = 0; table < etcSmallSteps.size(); ++table) {
            const float middle = (etcLargeSteps[table] + etcSmallSteps[table]) / 2;
            const float reach = (etcLargeSteps[table] - etcSmallSteps[table]) / 2;
            Floats error = floats(0);
            for (const Floats& offset : offsets) {
                error += squared(Abs(offset - middle) - reach);
            }
            half.table = pick(improves(half.error, error), floats(static_cast<float>(table)), half.table);
        }
        const Floats tooBright = brightness - brightnessOf(m_mean);
        half.error *= floats(3);
        for (int channel = 0; channel < 3; ++channel) {
            half.error += squared(color[channel] - m_mean[channel] - tooBright) * 8;
        }
        return half;
    }

    Rgb m_mean;
    std::array<Floats, 8> m_brightness;
};

HWY_INLINE Palette paletteOf(const Half& half, int bits) {
    const Rgb color = widen(half.codes, bits);
    const Floats small = lookUp(etcSmallSteps, half.table);
    const Floats large = lookUp(etcLargeSteps, half.table);
    return {brighter(color, small), brighter(color, large), brighter(color, Neg(small)), brighter(color, Neg(large))};
}

/// Five bits make it differential, and four individual.
HWY_NOINLINE inline EtcBlock joinHalves(const Texels<3>& texels, const Half& first, const Half& second, int bits,
                                        bool flipped) {
    Ints head = toInts(first.table) << 5 | toInts(second.table) << 2 | ints((bits == 5 ? 2 : 0) | (flipped ? 1 : 0));
    for (int channel = 0; channel < 3; ++channel) {
        const Ints one = toInts(first.codes[channel]);
        const Ints other = toInts(second.codes[channel]);
        head = head | (bits == 5 ? one << 3 | fieldOf(other - one, 0, 3) : one << 4 | other) << (24 - 8 * channel);
    }
    return withIndices(texels, paletteOf(first, bits), paletteOf(second, bits), flipped, head);
}

HWY_NOINLINE inline EtcBlock encodeHalves(const Texels<3>& texels, bool flipped) {
    const HalfSearch first(texels, flipped, 0);
    const HalfSearch second(texels, flipped, 1);
    const Half leader = first.best(5);
    const EtcBlock differential = joinHalves(texels, leader, second.bestNear(leader, 4, 3), 5, flipped);
    return better(differential, joinHalves(texels, first.best(4), second.best(4), 4, flipped));
}

/// For blocks of about one colour: the colour and step that come nearest to the mean, clamping included.
HWY_NOINLINE inline EtcBlock encodeFlat(const Texels<3>& texels, const Rgb& mean) {
    Half best{mean, floats(0), floats(huge)};
    for (std::size_t table = 0; table < 4; ++table) {
        for (const float step :
             {etcSmallSteps[table], -etcSmallSteps[table], etcLargeSteps[table], -etcLargeSteps[table]}) {
            const Rgb codes = narrow(brighter(mean, floats(-step)), 5);
            const Mask mask = improves(best.error, distanceBetween(brighter(widen(codes, 5), floats(step)), mean));
            best.codes = pick(mask, codes, best.codes);
            best.table = pick(mask, floats(static_cast<float>(table)), best.table);
        }
    }
    return joinHalves(texels, best, best, 5, false);
}

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
