// From optimised SPIR-V to each target's code, with its reflection and its cost.
#pragma once

#include "core/compile/front_end.h"

namespace nacre {

/// A target's code is the same whichever others are made with it.
Result<CompiledStage> translate(const Spirv& optimized, const std::vector<Target>& targets);

} // namespace nacre
