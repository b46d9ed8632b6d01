// Walks a module from its entry point as if to run it, and keeps only the work that cannot be done beforehand. That one
// walk inlines every call, splits structs, turns variables into values, folds constants, drops the branches that they
// rule out, and computes nothing twice.
#pragma once

#include "core/compile/spirv/statement.h"

namespace nacre::spirv {

/// The entry point's body, unused results included. Throws Unsupported.
Sequence flatten(Module& module);

} // namespace nacre::spirv
