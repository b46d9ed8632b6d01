// Writes the bits of a BC7 block.
#pragma once

#include "core/blocks/bc7_format.h"

namespace nacre::blocks {

/// One subset, or one of the two groups of channels in modes 4 and 5.
struct Bc7Line {
    std::uint32_t low = 0; ///< As it will be decoded, and 0 in the channels of the other group.
    std::uint32_t high = 0;
    std::uint64_t indices = 0; ///< Each at its full width, the first texel's lowest; 0 outside the subset.
};

struct Bc7Block {
    int mode = 0;
    bool selector = false;          ///< In mode 4: the lone channel has the narrower indices.
    int shape = 0;                  ///< The partition, or the lone channel.
    std::array<Bc7Line, 3> lines{}; ///< A lone channel's comes second.
};

void packBc7(const Bc7Block& block, std::uint8_t* code);

/// A block that decodes to exactly `color`.
Bc7Block solidBc7(std::uint32_t color);

} // namespace nacre::blocks
