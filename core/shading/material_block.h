// A graph's values, laid out for one program.
#pragma once

#include "core/base/bytes.h"
#include "core/shadergen/emit.h"

namespace nacre {

struct MaterialBlock {
    Bytes bytes;
    std::vector<Parameter> parameters;
};

MaterialBlock fillBlock(const ShaderGraph& graph, const ProgramLayout& layout);

/// Its bytes, with `values` in place of those of the graph's uniforms.
Bytes blockBytes(const ShaderGraph& graph, const ProgramLayout& layout, std::span<const glm::vec3> values);

} // namespace nacre
