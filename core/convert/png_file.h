// An image as the bytes of a PNG, quickly.
#pragma once

#include "core/base/bytes.h"
#include "core/texture/image.h"

namespace nacre {

enum class PngAlpha { LeftOut, Kept };

/// Grey or colour, of 8 or 16 bits. The same image always gives the same bytes.
Bytes encodePng(const Image& image, PngAlpha alpha = PngAlpha::LeftOut);

} // namespace nacre
