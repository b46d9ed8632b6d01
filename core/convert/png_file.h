// An image as the bytes of a PNG, quickly.
#pragma once

#include "core/base/bytes.h"
#include "core/texture/image.h"

namespace nacre {

/// Grey or RGB, of 8 or 16 bits: alpha is left out. The same image always gives the same bytes.
Bytes encodePng(const Image& image);

} // namespace nacre
