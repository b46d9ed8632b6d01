// Optimises SPIR-V into one function: in a single walk (core/compile/spirv) where that can, and else with SPIRV-Tools.
#pragma once

#include "core/compile/front_end.h"

namespace nacre {

/// `parsed` is glslang's. The names of resources, inputs and outputs are kept.
Result<Spirv> optimize(const Spirv& parsed);

/// The two ways. The first gives nothing for code that it does not know, such as `precise` or `modf`. It knows
/// one specialisation constant, if it is given that constant's `value`.
std::optional<Spirv> optimizeInOneWalk(const Spirv& parsed, std::optional<std::uint32_t> value = {});
Result<Spirv> optimizeWithSpirvTools(const Spirv& parsed);

} // namespace nacre
