// Removes the statements that nothing visible depends on.
#pragma once

#include "core/compile/spirv/statement.h"

namespace nacre::spirv {

/// What is visible is a write to an output, a discard, and the end.
void removeDeadCode(const Module& module, Sequence& body);

} // namespace nacre::spirv
