// Carries out a frame through the runtime's OpenGL binding.
#pragma once

#include "core/stage/frame.h"
#include "core/stage/picture.h"

#include <nacre/gl.h>

namespace nacre {

/// The context of `device` must be current. Throws Error.
Picture renderFrame(gl::Device& device, const Frame& frame);

} // namespace nacre
