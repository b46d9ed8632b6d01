// Brings an image up to the size of another that is to share its texture.
#pragma once

#include "core/texture/image.h"

namespace nacre {

enum class Edges { Wrapped, Clamped };

/// Bilinear, on the values as they are stored. Neither side may shrink.
Image enlarge(const Image& image, glm::ivec2 size, Edges edges = Edges::Wrapped);

} // namespace nacre
