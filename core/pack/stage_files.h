// A project's shaders as files that other tools can compile.
#pragma once

#include "core/shadergen/variant_plan.h"

namespace nacre {

/// Writes each distinct stage into `folder`, as the Vulkan GLSL that Nacre's own compiler reads. A file is named for
/// the first pass that uses it and for its text, such as forward-0123456789abcdef.frag. Returns the files, sorted.
/// Throws Error.
std::vector<Path> writeStageFiles(const VariantPlan& plan, const Path& folder);

} // namespace nacre
