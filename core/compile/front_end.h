// From Vulkan GLSL to SPIR-V, with glslang.
#pragma once

#include "core/compile/stage_compiler.h"

namespace nacre {

using Spirv = std::vector<std::uint32_t>;

/// Not optimised. A failure's message is the first error.
Result<Spirv> parseStage(Stage stage, const std::string& source);

} // namespace nacre
