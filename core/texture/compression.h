// Whole KTX2 textures to block formats and back, and what that costs in quality.
#pragma once

#include <nacre/texture.h>

namespace nacre {

/// `ktx2` is a 2D texture of 8-bit texels, or in `format` already.
Blob compressTexture(const Blob& ktx2, TextureFormat format);

/// To RGBA texels, as a GPU would read them. An uncompressed texture stays as it is.
Blob decompressTexture(const Blob& ktx2);

Blob firstLevelOf(const Blob& ktx2);

/// In decibels, over the first `channels` of the first level. Both have 8-bit texels. Infinite where they are equal.
double peakSignalToNoise(const Blob& original, const Blob& decompressed, std::size_t channels);

} // namespace nacre
