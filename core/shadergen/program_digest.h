// What counting and planning need to know of a program, without keeping its text.
#pragma once

#include "core/shadergen/emit.h"

namespace nacre {

/// Of the vertex stage's text and of the fragment stage's. Programs are one if this is equal.
using ProgramHash = std::pair<std::uint64_t, std::uint64_t>;

struct ProgramDigest {
    ProgramHash hash;
    ProgramLayout layout;
};

/// Of what `emitProgram` gives for each of the pipelines that serve the graph, in a fraction of the time.
std::vector<ProgramDigest> digestPrograms(const ShaderGraph& graph, const std::vector<Pipeline>& pipelines);

} // namespace nacre
