#include "core/shading/material_block.h"

#include <cstring>

namespace nacre {

MaterialBlock fillBlock(const ShaderGraph& graph, const ProgramLayout& layout) {
    std::vector<glm::vec3> values(graph.uniforms.size());
    std::ranges::transform(graph.uniforms, values.begin(), &UniformValue::value);
    MaterialBlock block{blockBytes(graph, layout, values)};
    for (const ProgramLayout::UniformSlot& slot : layout.uniforms) {
        const UniformValue& uniform = graph.uniforms[slot.uniform];
        block.parameters.push_back(
            {uniform.place, slot.offset, static_cast<std::uint32_t>(componentCount(uniform.type))});
    }
    return block;
}

Bytes blockBytes(const ShaderGraph& graph, const ProgramLayout& layout, std::span<const glm::vec3> values) {
    Bytes bytes(layout.blockSize);
    for (const ProgramLayout::UniformSlot& slot : layout.uniforms) {
        std::memcpy(&bytes[slot.offset], &values[slot.uniform],
                    componentCount(graph.uniforms[slot.uniform].type) * sizeof(float));
    }
    return bytes;
}

} // namespace nacre
