// Fragment shaders of tangled control flow, made at random, whose every result is exactly defined.
#pragma once

#include <string>

namespace nacre::test {

/// GLSL with no version line, which defines `vec4 shade(uvec2 pixel)`.
std::string randomShader(unsigned seed);

} // namespace nacre::test
