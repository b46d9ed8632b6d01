// Block compression: 8-bit texels to the blocks that a GPU reads, and back.
#pragma once

#include "core/base/bytes.h"

#include <nacre/texture.h>

namespace nacre {

struct Texels8 {
    int width = 0;
    int height = 0;
    int channels = 4; ///< 1, 2 or 4: red first.
    ByteView codes;   ///< Rows from top to bottom, with no padding.
};

/// Fills `blocks`, which holds `format.bytesFor(width, height)`, on all cores. The texels are taken as they are, sRGB
/// or not. BC4, BC5 and EAC take any number of channels that has theirs, ASTC any, and the rest need four. A block of
/// one value is exact wherever the format can hold it. The same texels give the same bytes on every processor.
void encodeBlocks(const TextureFormatInfo& format, const Texels8& texels, std::span<std::uint8_t> blocks);

/// To four channels, as a shader sees them: green and blue are 0 where the format lacks them, and alpha is 255.
/// It reads what `encodeBlocks` writes.
void decodeBlocks(const TextureFormatInfo& format, ByteView blocks, int width, int height,
                  std::span<std::uint8_t> rgba);

} // namespace nacre
