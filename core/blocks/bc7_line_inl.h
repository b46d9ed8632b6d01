// Fits a pair of BC7 endpoints, and an index for each texel, to some of a block's texels and channels.
#if defined(NACRE_BLOCKS_BC7_LINE) == defined(HWY_TARGET_TOGGLE)
#ifdef NACRE_BLOCKS_BC7_LINE
#undef NACRE_BLOCKS_BC7_LINE
#else
#define NACRE_BLOCKS_BC7_LINE
#endif

#include "core/blocks/bc7_format.h"
#include "core/blocks/moments_inl.h"

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {

struct Precision {
    int endpointBits = 8; ///< With the parity bit.
    int indexBits = 2;
    Parity parity = Parity::None;
    bool onlyOdd = false; ///< An alpha that shares the parity bit and is not fitted needs this to be 255.
};

template <int Channels>
struct Ends {
    Color<Channels> low;
    Color<Channels> high;
};

template <int Channels>
struct Line {
    Ends<Channels> ends;
    std::array<Ints, 2> indices; ///< Eight texels each.
    Floats error;                ///< The sum of squares, as a decoder gives it.
};

/// The least-squares endpoints for given indices. Moving them by l and h adds
/// `lowCost` l^2 + 2 `jointCost` l h + `highCost` h^2 to the error.
template <int Channels>
struct IdealEnds {
    Ends<Channels> ends;
    Floats lowCost;
    Floats jointCost;
    Floats highCost;
};

/// In 64ths.
HWY_INLINE Floats weightOf(Floats index, int indexBits) {
    return rounded(index * (64 / lastCode(indexBits)));
}

/// Indices spread evenly between the two texels that lie furthest apart along the main axis.
template <int Channels, typename Members>
HWY_INLINE PerTexel firstIndices(const Texels<Channels>& texels, const Members& members,
                                 const Moments<Channels>& moments, int indexBits) {
    Color<Channels> axis = mainAxis<Channels>(moments.scatter);
    for (Floats& part : axis) {
        part = rounded(part * 1024);
    }
    PerTexel places;
    Floats least = floats(huge);
    Floats most = floats(-huge);
    for (int texel = 0; texel < blockTexels; ++texel) {
        places[texel] = wholeDot(axis, texels[texel]);
        least = Min(least, members.keep(texel, places[texel], least));
        most = Max(most, members.keep(texel, places[texel], most));
    }
    // Texels of one colour go between the endpoints, where more values can be reached than at either.
    const Floats margin = IfThenElseZero(least == most, floats(1));
    least -= margin;
    const Floats scale = floats(lastCode(indexBits)) / (most + margin + margin - least);
    for (Floats& place : places) {
        place = rounded((place - least) * scale);
    }
    return places;
}

template <int Channels, typename Members>
HWY_INLINE IdealEnds<Channels> solveEnds(const Texels<Channels>& texels, const Members& members,
                                         const Moments<Channels>& moments, const PerTexel& indices, int indexBits) {
    Floats sum = floats(0);
    Floats squares = floats(0);
    Color<Channels> products = filled<Channels>(0);
    for (int texel = 0; texel < blockTexels; ++texel) {
        const Floats weight = members.keep(texel, weightOf(indices[texel], indexBits));
        sum += weight;
        squares = MulAdd(weight, weight, squares);
        for (int channel = 0; channel < Channels; ++channel) {
            products[channel] = MulAdd(weight, texels[texel][channel], products[channel]);
        }
    }
    const Floats perSpread = floats(1) / Max(NegMulAdd(sum, sum, moments.count * squares), floats(1));
    const Floats perTexel = floats(1) / moments.count;
    IdealEnds<Channels> ideal;
    for (int channel = 0; channel < Channels; ++channel) {
        const Floats slope = NegMulAdd(sum, moments.sum[channel], moments.count * products[channel]) * perSpread;
        ideal.ends.low[channel] = (moments.sum[channel] - slope * sum) * perTexel;
        ideal.ends.high[channel] = ideal.ends.low[channel] + slope * 64;
    }
    ideal.highCost = squares;
    ideal.jointCost = sum * 64 - squares;
    ideal.lowCost = moments.count * (64 * 64) - sum * 128 + squares;
    return ideal;
}

/// The nearest value that an endpoint with this parity bit can have.
HWY_INLINE Floats storable(Floats value, const Precision& precision, int parity) {
    const int bits = precision.endpointBits;
    if (precision.parity == Parity::None) {
        return widen(narrow(value, bits), bits);
    }
    const auto odd = static_cast<float>(parity);
    const Floats upper = nearestUpTo(value * (lastCode(bits) / 510) - odd / 2, lastCode(bits - 1));
    return widen(upper + upper + odd, bits);
}

/// Alpha that should be wholly clear or wholly opaque is worth more than the parity that suits the colours.
HWY_INLINE Floats missedExtreme(Floats ideal, Floats stored) {
    constexpr float penalty = 1e8F;
    return IfThenElseZero(Abs(ideal - 127.5F) > floats(127), Abs(stored - clamped(ideal, 0, 255)) * penalty);
}

/// Rounds the low end, lets the high end make up for that, and rounds it too, for each pair of parity bits.
template <int Channels>
HWY_INLINE Ends<Channels> quantize(const IdealEnds<Channels>& ideal, const Precision& precision) {
    const Floats follow = ideal.jointCost / Max(ideal.highCost, floats(1));
    const int lastPair = precision.parity == Parity::None ? 0 : 3;
    Ends<Channels> best = ideal.ends;
    Floats least = floats(huge);
    for (int pair = precision.onlyOdd ? 3 : 0; pair <= lastPair;
         pair += precision.parity == Parity::PerSubset ? 3 : 1) {
        Ends<Channels> ends;
        Floats cost = floats(0);
        for (int channel = 0; channel < Channels; ++channel) {
            ends.low[channel] = storable(ideal.ends.low[channel], precision, pair % 2);
            const Floats low = ends.low[channel] - ideal.ends.low[channel];
            ends.high[channel] = storable(ideal.ends.high[channel] - low * follow, precision, pair / 2);
            const Floats high = ends.high[channel] - ideal.ends.high[channel];
            cost += low * (low * ideal.lowCost + high * (ideal.jointCost * 2)) + squared(high) * ideal.highCost;
        }
        if constexpr (Channels == 4) {
            cost += missedExtreme(ideal.ends.low[alphaChannel], ends.low[alphaChannel]) +
                    missedExtreme(ideal.ends.high[alphaChannel], ends.high[alphaChannel]);
        }
        const Mask better = improves(least, cost);
        best = {pick(better, ends.low, best.low), pick(better, ends.high, best.high)};
    }
    return best;
}

template <int Channels>
HWY_INLINE Color<Channels> directionOf(const Ends<Channels>& ends) {
    Color<Channels> direction;
    for (int channel = 0; channel < Channels; ++channel) {
        direction[channel] = ends.high[channel] - ends.low[channel];
    }
    return direction;
}

template <int Channels>
HWY_INLINE void findIndices(const Texels<Channels>& texels, const Ends<Channels>& ends, int indexBits,
                            PerTexel& indices) {
    const Color<Channels> direction = directionOf(ends);
    const Floats start = wholeDot(direction, ends.low);
    const Floats scale = floats(lastCode(indexBits)) / Max(wholeDot(direction, direction), floats(1));
    for (int texel = 0; texel < blockTexels; ++texel) {
        indices[texel] = nearestUpTo((wholeDot(direction, texels[texel]) - start) * scale, lastCode(indexBits));
    }
}

template <int Channels, typename Members>
HWY_INLINE Line<Channels> measure(const Texels<Channels>& texels, const Members& members, const Ends<Channels>& ends,
                                  const PerTexel& indices, int indexBits) {
    const Color<Channels> step = scaled(directionOf(ends), floats(1.0F / 64));
    Line<Channels> line{ends, {}, floats(0)};
    for (int half = 0; half < 2; ++half) {
        Ints packed = ints(0);
        for (int texel = 8 * half + 7; texel >= 8 * half; --texel) {
            const Floats weight = weightOf(indices[texel], indexBits);
            Color<Channels> miss;
            for (int channel = 0; channel < Channels; ++channel) {
                miss[channel] = Floor(MulAdd(step[channel], weight, ends.low[channel] + 0.5F)) - texels[texel][channel];
            }
            line.error += members.keep(texel, wholeDot(miss, miss));
            packed = packed << indexBits | toInts(members.keep(texel, indices[texel]));
        }
        line.indices[half] = packed;
    }
    return line;
}

template <int Channels, typename Members>
HWY_NOINLINE Line<Channels> fitLine(const Texels<Channels>& texels, const Members& members, Precision precision) {
    const Moments<Channels> moments = momentsOf<Channels>(texels, members);
    PerTexel indices = firstIndices<Channels>(texels, members, moments, precision.indexBits);
    const Ends<Channels> ends =
        quantize(solveEnds<Channels>(texels, members, moments, indices, precision.indexBits), precision);
    findIndices<Channels>(texels, ends, precision.indexBits, indices);
    return measure<Channels>(texels, members, ends, indices, precision.indexBits);
}

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
