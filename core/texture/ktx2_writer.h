// Writes 2D and cube textures as KTX2 files.
#pragma once

#include "core/base/bytes.h"

#include <nacre/texture.h>

namespace nacre {

struct TextureShape {
    TextureFormat format = TextureFormat::Rgba8;
    int width = 1;
    int height = 1;
    int levels = 1;
    int faces = 1; ///< 6 for a cube map.
};

/// Lays the whole file out at once, so that texels are written straight to their place, from any thread.
class Ktx2Writer {
public:
    explicit Ktx2Writer(const TextureShape& shape);

    /// The bytes of one row of texels or blocks. In a cube map the rows of each face follow those of the face before.
    std::span<std::uint8_t> row(int level, int y);
    std::span<std::uint8_t> wholeLevel(int level);

    Blob finish() &&;

private:
    struct Level {
        std::size_t offset = 0;
        std::size_t size = 0;
        std::size_t bytesPerRow = 0;
    };

    Bytes m_file;
    std::vector<Level> m_levels;
};

} // namespace nacre
