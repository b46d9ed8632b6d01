// Brings an image up to the size of another that is to share its texture.
#pragma once

#include "core/texture/image.h"

namespace nacre {

/// Bilinear, wrapping at the edges, on the values as they are stored. Neither side may shrink.
Image enlarge(const Image& image, int width, int height);

} // namespace nacre
