// Turns statements back into a SPIR-V binary.
#pragma once

#include "core/compile/spirv/statement.h"

namespace nacre::spirv {

/// With ids numbered afresh, and only the types, constants and variables that `body` uses. A fragment stage keeps all
/// its inputs: Direct3D matches them to the vertex stage's outputs by position.
Words write(Module& module, const Sequence& body);

} // namespace nacre::spirv
