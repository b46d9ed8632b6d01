// Decodes blocks as a game does: the OpenGL driver takes them, and a shader fetches each texel.
#pragma once

#include "core/base/bytes.h"
#include "core/stage/headless_context.h"

#include <nacre/texture.h>

namespace nacre::test {

class GlDecoder {
public:
    GlDecoder();

    /// Four 8-bit channels for each texel, with sRGB left encoded. Throws if the driver refuses the blocks.
    Bytes decode(const TextureFormatInfo& format, ByteView blocks, int width, int height) const;

private:
    HeadlessContext m_context;
};

} // namespace nacre::test
