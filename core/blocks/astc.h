// ASTC, through Arm's astcenc: a quick search of each block, and its "medium" preset where that falls short.
#pragma once

#include "core/blocks/blocks.h"

namespace nacre::blocks {

void encodeAstc(const TextureFormatInfo& format, const Texels8& texels, std::span<std::uint8_t> blocks);
void decodeAstc(const TextureFormatInfo& format, ByteView blocks, int width, int height, std::span<std::uint8_t> rgba);

} // namespace nacre::blocks
