// Works out arithmetic whose operands are constants, or whose constant operand decides it.
#pragma once

#include "core/compile/spirv/module.h"

namespace nacre::spirv {

/// A constant or an operand that equals the result, or else 0. Only operations that IEEE 754 rounds exactly are
/// evaluated, so that every machine makes the same code. As GLSL allows, zero times anything is zero.
Id fold(Module& module, const Instruction& instruction);

} // namespace nacre::spirv
