// Carries out a frame through the runtime's OpenGL binding.
#pragma once

#include "core/stage/frame.h"
#include "core/stage/picture.h"

#include <nacre/gl.h>

namespace nacre {

/// The context of `device` must be current. Throws Error.
Picture renderFrame(gl::Device& device, const Frame& frame);

/// The scene before its resolve, sampled once for each pixel, from the bottom row up.
std::vector<glm::vec4> renderValues(gl::Device& device, const Frame& frame);

/// One draw as floats, with no depth test and from the bottom row up. Where it does not reach, all is zero.
std::vector<glm::vec4> renderValues(gl::Device& device, const Bindings& shared, const Draw& draw, glm::ivec2 size);

} // namespace nacre
