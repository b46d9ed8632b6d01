// The tables of ETC2 and EAC, from the Khronos Data Format Specification.
#pragma once

#include <array>

namespace nacre::blocks {

/// What a half block adds to its colour or takes from it, by table.
constexpr std::array<float, 8> etcSmallSteps{2, 5, 9, 13, 18, 24, 33, 47};
constexpr std::array<float, 8> etcLargeSteps{8, 17, 29, 42, 60, 80, 106, 183};
/// The same in the T and H modes.
constexpr std::array<float, 8> etcDistances{3, 6, 11, 16, 23, 32, 41, 64};

/// Indices 0 to 3 of each of the 16 tables. Index 4 + n is -1 less the value of index n.
constexpr std::array<std::array<float, 16>, 4> eacSteps{{
    {-3, -3, -2, -2, -3, -3, -4, -3, -2, -2, -2, -2, -3, -1, -4, -3},
    {-6, -7, -5, -4, -6, -7, -7, -5, -6, -5, -4, -5, -4, -2, -6, -5},
    {-9, -10, -8, -6, -8, -9, -8, -8, -8, -8, -8, -7, -7, -3, -8, -7},
    {-15, -13, -13, -13, -12, -11, -11, -11, -10, -10, -10, -10, -10, -10, -9, -9},
}};

/// Both formats store their indices column by column. It is its own inverse.
constexpr int byColumns(int texel) {
    return texel % 4 * 4 + texel / 4;
}

/// Blocks are split into a left and a right half, or into a top and a bottom one when they are flipped.
constexpr int halfOf(int texel, bool flipped) {
    return (flipped ? texel : byColumns(texel)) / 8;
}

} // namespace nacre::blocks
