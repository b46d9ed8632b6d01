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
/// or not. A format drops the channels that it lacks. Missing green and blue are 0 and missing alpha is 255, except
/// that ASTC stores one channel as grey. A block of one colour is exact in BC4, BC5, BC7, EAC and ASTC. The bytes do
/// not depend on the threads or the vector width. Throws std::invalid_argument where the sizes do not match.
void encodeBlocks(const TextureFormatInfo& format, const Texels8& texels, std::span<std::uint8_t> blocks);

/// To four channels, as a shader sees them: green and blue are 0 where the format lacks them, and alpha is 255.
/// It reads what `encodeBlocks` writes.
void decodeBlocks(const TextureFormatInfo& format, ByteView blocks, int width, int height,
                  std::span<std::uint8_t> rgba);

} // namespace nacre
