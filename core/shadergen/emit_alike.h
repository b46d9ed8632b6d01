// Two programs whose costs are to be compared, written so that the compiler can parse them as one text.
#pragma once

#include "core/shadergen/emit.h"

#include <array>

namespace nacre {

/// The code that `emitProgram` gives for each graph. Where one's uniforms and textures include the other's, both
/// declare the larger set, so the other's block is not laid out as it ships.
std::array<ProgramSource, 2> emitAlike(const ShaderGraph& first, const ShaderGraph& second, const Pipeline& pipeline);

} // namespace nacre
