// Writes pictures of radiance.
#pragma once

#include "core/texture/image.h"

namespace nacre {

/// Whether it ends in .hdr or .exr.
bool isFloatImageName(const Path& file);

/// The colour of an RGBA float image: as Radiance for .hdr, and as OpenEXR with 32-bit channels for .exr, since a sun
/// overflows a half float. Atomic. Throws Error.
void saveFloatImage(const Image& image, const Path& file);

} // namespace nacre
