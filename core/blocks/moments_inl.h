// How a block's colours are spread: their sums, their covariance and its main axis.
#if defined(NACRE_BLOCKS_MOMENTS) == defined(HWY_TARGET_TOGGLE)
#ifdef NACRE_BLOCKS_MOMENTS
#undef NACRE_BLOCKS_MOMENTS
#else
#define NACRE_BLOCKS_MOMENTS
#endif

#include "core/blocks/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {

struct AllTexels {
    HWY_INLINE static Floats keep(int /*texel*/, Floats value, Floats /*otherwise*/) { return value; }
    HWY_INLINE static Floats keep(int /*texel*/, Floats value) { return value; }
};

struct SomeTexels {
    Ints bits;

    HWY_INLINE Mask has(int texel) const { return RebindMask(FloatTag(), TestBit(bits, ints(1 << texel))); }
    HWY_INLINE Floats keep(int texel, Floats value, Floats otherwise) const {
        return pick(has(texel), value, otherwise);
    }
    HWY_INLINE Floats keep(int texel, Floats value) const { return IfThenElseZero(has(texel), value); }
};

template <int Channels>
using Matrix = std::array<Color<Channels>, Channels>;

template <int Channels>
struct Moments {
    Floats count;
    Color<Channels> sum;
    Matrix<Channels> scatter; ///< The covariance times the count squared, which keeps it whole.
};

template <std::size_t Channels>
HWY_INLINE Floats dot(const std::array<Floats, Channels>& left, const std::array<Floats, Channels>& right) {
    Floats sum = left[0] * right[0];
    for (std::size_t channel = 1; channel < Channels; ++channel) {
        sum += left[channel] * right[channel];
    }
    return sum;
}

/// The same, for whole numbers.
template <std::size_t Channels>
HWY_INLINE Floats wholeDot(const std::array<Floats, Channels>& left, const std::array<Floats, Channels>& right) {
    Floats sum = left[0] * right[0];
    for (std::size_t channel = 1; channel < Channels; ++channel) {
        sum = MulAdd(left[channel], right[channel], sum);
    }
    return sum;
}

template <int Channels, typename Members>
HWY_INLINE Moments<Channels> momentsOf(const Texels<Channels>& texels, const Members& members) {
    Floats count = floats(0);
    Color<Channels> sum;
    Matrix<Channels> products;
    // Element by element, here and below: an array that is copied whole is not kept in registers.
    for (int row = 0; row < Channels; ++row) {
        sum[row] = floats(0);
        for (Floats& product : products[row]) {
            product = floats(0);
        }
    }
    for (int texel = 0; texel < blockTexels; ++texel) {
        count += members.keep(texel, floats(1));
        for (int row = 0; row < Channels; ++row) {
            const Floats value = members.keep(texel, texels[texel][row]);
            sum[row] += value;
            for (int column = 0; column <= row; ++column) {
                products[row][column] = MulAdd(value, texels[texel][column], products[row][column]);
            }
        }
    }
    Moments<Channels> moments;
    moments.count = count;
    for (int row = 0; row < Channels; ++row) {
        moments.sum[row] = sum[row];
        for (int column = 0; column <= row; ++column) {
            moments.scatter[row][column] = NegMulAdd(sum[row], sum[column], count * products[row][column]);
            moments.scatter[column][row] = moments.scatter[row][column];
        }
    }
    return moments;
}

template <int Channels>
HWY_INLINE Floats traceOf(const Matrix<Channels>& matrix) {
    Floats trace = matrix[0][0];
    for (int channel = 1; channel < Channels; ++channel) {
        trace += matrix[channel][channel];
    }
    return trace;
}

template <int Channels>
HWY_INLINE Color<Channels> times(const Matrix<Channels>& matrix, const Color<Channels>& vector) {
    Color<Channels> product;
    for (int row = 0; row < Channels; ++row) {
        product[row] = dot(matrix[row], vector);
    }
    return product;
}

template <std::size_t Channels>
HWY_INLINE std::array<Floats, Channels> scaled(std::array<Floats, Channels> vector, Floats factor) {
    for (Floats& value : vector) {
        value *= factor;
    }
    return vector;
}

/// A unit vector, or zero where nothing varies. By power iteration from the channel that varies most.
template <int Channels>
HWY_INLINE Color<Channels> mainAxis(const Matrix<Channels>& scatter) {
    if constexpr (Channels == 1) {
        return {floats(1)};
    }
    Color<Channels> axis = scatter[0];
    Floats widest = scatter[0][0];
    for (int channel = 1; channel < Channels; ++channel) {
        axis = pick(scatter[channel][channel] > widest, scatter[channel], axis);
        widest = Max(widest, scatter[channel][channel]);
    }
    // Scaled so that the length ends near 1, and its square stays within a float's range.
    const Floats scale = floats(1) / Max(widest, floats(1));
    axis = times<Channels>(scatter, times<Channels>(scatter, times<Channels>(scatter, axis)));
    axis = scaled(axis, squared(squared(scale)));
    return scaled(axis, floats(1) / Sqrt(Max(dot(axis, axis), floats(1 / huge))));
}

/// How much of `scatter` lies along a unit vector.
template <int Channels>
HWY_INLINE Floats spreadAlong(const Matrix<Channels>& scatter, const Color<Channels>& axis) {
    return dot(axis, times<Channels>(scatter, axis));
}

/// The same along the main axis: the largest eigenvalue.
template <int Channels>
HWY_INLINE Floats mainSpread(const Matrix<Channels>& scatter) {
    if constexpr (Channels == 2) {
        const Floats gap = Sqrt(squared(scatter[0][0] - scatter[1][1]) + squared(scatter[0][1] * 2));
        return (traceOf<2>(scatter) + gap) * 0.5F;
    } else {
        return spreadAlong<Channels>(scatter, mainAxis<Channels>(scatter));
    }
}

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
