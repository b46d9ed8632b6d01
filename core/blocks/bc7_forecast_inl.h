// Foretells the error of BC7's modes from a block's statistics, without fitting them.
#if defined(NACRE_BLOCKS_BC7_FORECAST) == defined(HWY_TARGET_TOGGLE)
#ifdef NACRE_BLOCKS_BC7_FORECAST
#undef NACRE_BLOCKS_BC7_FORECAST
#else
#define NACRE_BLOCKS_BC7_FORECAST
#endif

#include "core/blocks/bc7_format.h"
#include "core/blocks/moments_inl.h"

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {

/// Sums of squares over a block's texels: along the lines that a mode would fit, and off them.
struct Spread {
    Floats along;
    Floats off;
};

struct Forecast {
    Floats error;
    Floats shape; ///< The partition, or the lone channel.
};

/// The share of the spread along a line that rounding to indices leaves as error.
constexpr float indexLoss(int indexBits) {
    return 0.5F / (lastCode(indexBits) * lastCode(indexBits));
}

/// What rounding the endpoints adds to a block's error in each channel. A parity bit is worth less than a full one.
constexpr float endpointLoss(int bits, Parity parity) {
    const float step = static_cast<float>(256 >> bits) * (parity == Parity::None        ? 1.0F
                                                          : parity == Parity::PerSubset ? 0.87F
                                                                                        : 0.75F);
    return step * step / 2;
}

template <int Channels>
HWY_INLINE Floats errorOf(const Spread& spread, int endpointBits, Parity parity, int indexBits) {
    return spread.off + spread.along * indexLoss(indexBits) + Channels * endpointLoss(endpointBits, parity);
}

/// For each channel, its own spread and that of the others without it.
template <int Channels>
struct LoneChannels {
    std::array<Spread, Channels> lone;
    std::array<Spread, Channels> others;

    HWY_INLINE explicit LoneChannels(const Moments<Channels>& moments) {
        for (int channel = 0; channel < Channels; ++channel) {
            Matrix<Channels - 1> rest;
            for (int row = 0; row < Channels - 1; ++row) {
                for (int column = 0; column < Channels - 1; ++column) {
                    rest[row][column] = moments.scatter[row + int{row >= channel}][column + int{column >= channel}];
                }
            }
            const Floats along = mainSpread<Channels - 1>(rest);
            others[channel] = {along * (1.0F / blockTexels),
                               (traceOf<Channels - 1>(rest) - along) * (1.0F / blockTexels)};
            lone[channel] = {moments.scatter[channel][channel] * (1.0F / blockTexels), floats(0)};
        }
    }

    HWY_INLINE Forecast forecast(const Bc7Mode& mode, bool selector) const {
        Forecast best{floats(huge), floats(0)};
        const int othersBits = selector ? mode.secondIndexBits : mode.indexBits;
        const int loneBits = selector ? mode.indexBits : mode.secondIndexBits;
        for (int channel = 0; channel < Channels; ++channel) {
            const Floats error = errorOf<Channels - 1>(others[channel], mode.colorBits, mode.parity, othersBits) +
                                 errorOf<1>(lone[channel], mode.alphaBits, mode.parity, loneBits);
            best.shape = pick(improves(best.error, error), floats(static_cast<float>(channel)), best.shape);
        }
        return best;
    }
};

/// Ranks partitions in the plane where a block's colours vary most.
///
/// Take each texel as a complex number z in that plane, with the block's mean at 0. For a subset of n texels with sums
/// Z of z and Q of z^2, the eigenvalues of its scatter differ by |Q - Z^2 / n|. Over all subsets they add up to the
/// block's whole spread less each |Z|^2 / n. So four sums tell how well a line fits each subset, and the sums come from
/// a table for each row of texels.
class PartitionRanker {
public:
    struct Choice {
        Spread spread;
        Floats partition;
    };

    template <int Channels>
    HWY_INLINE void prepare(const Texels<Channels>& texels, const Moments<Channels>& moments) {
        const Color<Channels> first = mainAxis<Channels>(moments.scatter);
        const Floats firstSpread = spreadAlong<Channels>(moments.scatter, first);
        Matrix<Channels> rest;
        for (int row = 0; row < Channels; ++row) {
            for (int column = 0; column < Channels; ++column) {
                rest[row][column] = moments.scatter[row][column] - first[row] * first[column] * firstSpread;
            }
        }
        // The first axis is not exact, so the second is made square to it.
        Color<Channels> second = mainAxis<Channels>(rest);
        const Floats shared = dot(first, second);
        for (int channel = 0; channel < Channels; ++channel) {
            second[channel] -= first[channel] * shared;
        }
        second = scaled(second, floats(1) / Sqrt(Max(dot(second, second), floats(1e-3F))));
        m_inPlane = (firstSpread + spreadAlong<Channels>(moments.scatter, second)) * (1.0F / blockTexels);
        m_offPlane = traceOf<Channels>(moments.scatter) * (1.0F / blockTexels) - m_inPlane;

        const Floats meanX = dot(first, moments.sum) * (1.0F / blockTexels);
        const Floats meanY = dot(second, moments.sum) * (1.0F / blockTexels);
        for (int row = 0; row < 4; ++row) {
            Sums& none = m_rows[row][0];
            none.x = none.y = none.real = none.imaginary = floats(0);
            for (int column = 0; column < 4; ++column) {
                const Floats x = dot(first, texels[4 * row + column]) - meanX;
                const Floats y = dot(second, texels[4 * row + column]) - meanY;
                tabulate(m_rows[row], column, {x, y, x * x - y * y, x * y * 2});
            }
        }
    }

    /// The best of the partitions from `first` up to `end`, where `loss` is as from `indexLoss`.
    template <int Subsets>
    HWY_NOINLINE Choice best(int first, int end, float loss) const {
        const Sums whole = sumsOf(0xFFFF);
        Floats least = floats(huge);
        Floats bestBetween = floats(0);
        Floats bestGap = floats(0);
        Floats bestNumber = floats(0);
        for (int number = first; number < end; ++number) {
            Floats between = floats(0);
            Floats gap = floats(0);
            Sums left = whole;
            for (int subset = 0; subset < Subsets; ++subset) {
                const int members = bc7Partitions[Subsets - 1][number].members[subset];
                const Sums sums = subset + 1 < Subsets ? sumsOf(members) : left;
                left = {left.x - sums.x, left.y - sums.y, left.real - sums.real, left.imaginary - sums.imaginary};
                const float share = bc7Partitions[Subsets - 1][number].shares[subset];
                const Floats meanX = sums.x * share;
                const Floats xx = meanX * sums.x;
                const Floats yy = sums.y * share * sums.y;
                between += xx + yy;
                gap += Sqrt(squared(sums.real - xx + yy) + squared(sums.imaginary - meanX * (sums.y + sums.y)));
            }
            const Mask better = improves(least, between * ((loss + 1) / (loss - 1)) - gap);
            bestBetween = pick(better, between, bestBetween);
            bestGap = pick(better, gap, bestGap);
            bestNumber = pick(better, floats(static_cast<float>(number)), bestNumber);
        }
        // Each subset's own mean and slope take up some of the spread outside the plane too.
        constexpr float leftOffPlane = 0.7F;
        const Floats within = m_inPlane - bestBetween;
        return {{(within + bestGap) * 0.5F, (within - bestGap) * 0.5F + m_offPlane * leftOffPlane}, bestNumber};
    }

private:
    /// Of z and of z^2.
    struct Sums {
        Floats x;
        Floats y;
        Floats real;
        Floats imaginary;
    };

    HWY_INLINE static Sums add(const Sums& one, const Sums& other) {
        return {one.x + other.x, one.y + other.y, one.real + other.real, one.imaginary + other.imaginary};
    }

    /// Fills in the choices whose last texel is this one. Field by field, since GCC copies a whole Sums slowly.
    HWY_INLINE static void tabulate(std::array<Sums, 16>& row, int column, const Sums& texel) {
        for (int earlier = 0; earlier < 1 << column; ++earlier) {
            Sums& sums = row[earlier | 1 << column];
            sums.x = row[earlier].x + texel.x;
            sums.y = row[earlier].y + texel.y;
            sums.real = row[earlier].real + texel.real;
            sums.imaginary = row[earlier].imaginary + texel.imaginary;
        }
    }

    HWY_INLINE Sums sumsOf(int members) const {
        return add(add(m_rows[0][members & 15], m_rows[1][(members >> 4) & 15]),
                   add(m_rows[2][(members >> 8) & 15], m_rows[3][members >> 12]));
    }

    std::array<std::array<Sums, 16>, 4> m_rows;
    Floats m_inPlane;
    Floats m_offPlane;
};

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
