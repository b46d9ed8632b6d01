// Random numbers from one word, as shaders/lib/hash.glsl draws them for four cells at once.
#pragma once

#include <cstdint>

namespace nacre::test {

/// Chris Wellons's lowbias32.
inline std::uint32_t scramble(std::uint32_t word) {
    word ^= word >> 16U;
    word *= 0x7feb352dU;
    word ^= word >> 15U;
    word *= 0x846ca68bU;
    return word ^ (word >> 16U);
}

/// Takes the lowest of `values` equally likely digits off `word`, as a fraction.
inline double draw(std::uint32_t& word, std::uint32_t values) {
    const double fraction = (word % values + 0.5) / values;
    word /= values;
    return fraction;
}

} // namespace nacre::test
