// A finished picture.
#pragma once

#include "core/base/files.h"

#include <glm/glm.hpp>

namespace nacre {

struct Picture {
    glm::ivec2 size{0};
    Bytes rgba; ///< 8-bit sRGB with straight alpha, from the top row down.
};

/// Atomic. Throws Error.
void savePng(const Picture& picture, const Path& file);

} // namespace nacre
