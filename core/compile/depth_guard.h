// glslang recurses once for each operator in a row, and SPIRV-Cross for each branch. These keep both within the stack.
#pragma once

#include "core/compile/front_end.h"

#include <functional>

namespace nacre {

/// Why the code would take them too deep, or nothing.
std::optional<Failure> depthFault(std::string_view source);
std::optional<Failure> depthFault(const Spirv& code);

/// Runs `work` on a stack that is deep enough for all other code, and hands on what it throws.
void withDeepStack(const std::function<void()>& work);

} // namespace nacre
