// The calls of nodes that are more than one function with its arguments: ramps, drafts, and an artist's own code.
#pragma once

#include "core/shadergen/graph_builder.h"

namespace nacre {

/// Calls `operation` once for each span between two stops, first to last. After its own arguments it gets the result
/// so far, and then for each of the two stops its place, its value and, on a curve, its slope.
Operand foldRamp(GraphBuilder& builder, const Operation& operation, const Site& site, const InputDefinition& ramp);

/// The `Draft` of shaders/lib/draft.glsl, from uniforms alone, so that every draft runs the same program.
Operand lowerDraft(GraphBuilder& builder, const Naming& naming, const Draft& draft);

/// Gives `operation` a function of its own with `code` in it, named after its content alone.
void insertCode(Operation& operation, const std::string& code);

} // namespace nacre
