#include "core/blocks/blocks.h"

namespace nacre {

void encodeBlocks(const TextureFormatInfo&, const Texels8&, std::span<std::uint8_t>) {}
void decodeBlocks(const TextureFormatInfo&, ByteView, int, int, std::span<std::uint8_t>) {}

} // namespace nacre
