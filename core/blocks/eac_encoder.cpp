// EAC: the alpha of ETC2 RGBA, and R11. Each table is stretched over the range of a block, and the best is refined.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/blocks/eac_encoder.cpp"
#include <hwy/foreach_target.h>

#include "core/blocks/etc_format.h"
#include "core/blocks/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {
namespace {

/// A value is `unit` (base + multiplier step) + `offset`, from 0 to `most`.
struct Depth {
    float unit;
    float offset;
    float most;
    float leastMultiplier; ///< With 11 bits, 0 stands for an eighth.
};

constexpr Depth eightBits{1, 0, 255, 1};
constexpr Depth elevenBits{8, 4, 2047, 0};

using Steps = std::array<Floats, 4>;
using Palette = std::array<Floats, 8>;

struct Choice {
    Floats base;
    Floats multiplier;
    Floats table;
};

class Search {
public:
    HWY_INLINE Search(const PerTexel& codes, const Depth& depth) : m_depth(depth), m_least(floats(huge)) {
        Floats low = floats(huge);
        Floats high = floats(0);
        for (int texel = 0; texel < blockTexels; ++texel) {
            m_values[texel] = rounded(codes[texel] * (depth.most / 255));
            low = Min(low, m_values[texel]);
            high = Max(high, m_values[texel]);
        }
        m_middle = (low + high) * 0.5F;
        m_range = high - low;
        m_best = {low, low, low};
    }

    HWY_INLINE Words encode() {
        for (std::size_t table = 0; table < eacSteps[0].size(); ++table) {
            const Steps steps{floats(eacSteps[0][table]), floats(eacSteps[1][table]), floats(eacSteps[2][table]),
                              floats(eacSteps[3][table])};
            const Floats below = Floor(m_range * (1 / ((-1 - 2 * eacSteps[3][table]) * m_depth.unit)));
            for (const float more : {0.0F, 1.0F}) {
                const Floats multiplier = clamped(below + more, m_depth.leastMultiplier, 15);
                // Every table is symmetric about -1/2.
                const Floats base = (m_middle + scaleOf(multiplier) * 0.5F - m_depth.offset) * (1 / m_depth.unit);
                consider({nearestUpTo(base, 255), multiplier, floats(static_cast<float>(table))}, steps);
            }
        }
        const Choice found = m_best;
        Steps steps;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            steps[index] = lookUp(eacSteps[index], found.table);
        }
        for (const float shift : {-2.0F, -1.0F, 1.0F, 2.0F}) {
            consider({clamped(found.base + shift, 0, 255), found.multiplier, found.table}, steps);
        }
        return pack(paletteOf(m_best, steps));
    }

private:
    HWY_INLINE Floats scaleOf(Floats multiplier) const { return Max(multiplier * m_depth.unit, floats(1)); }

    HWY_INLINE Palette paletteOf(const Choice& choice, const Steps& steps) const {
        const Floats base = choice.base * m_depth.unit + m_depth.offset;
        const Floats scale = scaleOf(choice.multiplier);
        Palette palette;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            palette[index] = Max(base + steps[index] * scale, floats(0));
            palette[index + 4] = Min(base - (steps[index] + 1) * scale, floats(m_depth.most));
        }
        return palette;
    }

    HWY_NOINLINE void consider(const Choice& choice, const Steps& steps) {
        const Palette palette = paletteOf(choice, steps);
        Floats error = floats(0);
        for (const Floats& value : m_values) {
            const Mask above = value > (palette[0] + palette[4]) * 0.5F;
            Floats nearest = floats(huge);
            for (std::size_t index = 0; index < steps.size(); ++index) {
                nearest = Min(nearest, squared(value - pick(above, palette[index + 4], palette[index])));
            }
            error += nearest;
        }
        const Mask better = improves(m_least, error);
        m_best = {pick(better, choice.base, m_best.base), pick(better, choice.multiplier, m_best.multiplier),
                  pick(better, choice.table, m_best.table)};
    }

    HWY_INLINE Words pack(const Palette& palette) const {
        std::array halves{ints(0), ints(0)};
        for (int place = 0; place < blockTexels; ++place) {
            Floats least = floats(huge);
            Ints nearest = ints(0);
            for (int index = 0; index < 8; ++index) {
                nearest = pick(improves(least, Abs(m_values[byColumns(place)] - palette[index])), ints(index), nearest);
            }
            halves[place / 8] = halves[place / 8] << 3 | nearest;
        }
        const Ints head = toInts(m_best.base * 256 + m_best.multiplier * 16 + m_best.table);
        return {halves[0] << 24 | halves[1], head << 16 | fieldOf(halves[0], 8, 16)};
    }

    Depth m_depth;
    PerTexel m_values;
    Floats m_middle;
    Floats m_range;
    Floats m_least;
    Choice m_best;
};

} // namespace

void encodeEacLanes(Blocks blocks, int channel, bool hasElevenBits, Output output) {
    for (std::size_t first = 0; first < blocks.size(); first += lanes) {
        Search search(loadChannel(blocks, numbersFrom(first, blocks), channel), hasElevenBits ? elevenBits : eightBits);
        storeWords<std::endian::big>(search.encode(), first, blocks, output);
    }
}

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nacre::blocks {

HWY_EXPORT(encodeEacLanes);

void encodeEac8(Blocks blocks, int channel, Output output) {
    HWY_DYNAMIC_DISPATCH(encodeEacLanes)(blocks, channel, false, output);
}

void encodeEac11(Blocks blocks, int channel, Output output) {
    HWY_DYNAMIC_DISPATCH(encodeEacLanes)(blocks, channel, true, output);
}

} // namespace nacre::blocks
#endif
