// The colours of BC1 to BC3, through stb_dxt, and BC2's four bits of alpha.
#include "core/blocks/codecs.h"
#include "core/blocks/words.h"

#include <stb_dxt.h>

namespace nacre::blocks {

void encodeBc1(Blocks blocks, int /*channel*/, Output output) {
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        // stb_dxt knows a block of one colour only if its alpha is constant too.
        Block opaque = blocks[index];
        for (std::uint32_t& texel : opaque) {
            texel |= opaqueAlpha;
        }
        stb_compress_dxt_block(output[index], reinterpret_cast<const std::uint8_t*>(opaque.data()), 0,
                               STB_DXT_HIGHQUAL);
    }
}

void encodeBc2Alpha(Blocks blocks, int channel, Output output) {
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        std::uint64_t word = 0;
        for (int texel = 0; texel < blockTexels; ++texel) {
            const std::uint64_t code = (channelOf(blocks[index][texel], channel) + 8) / 17;
            word |= code << (4 * texel);
        }
        writeWord(output[index], word);
    }
}

} // namespace nacre::blocks
