#include "core/shading/material_block.h"

#include <cstring>

namespace nacre {

MaterialBlock fillBlock(const ShaderGraph& graph, const ProgramLayout& layout) {
    MaterialBlock block{Bytes(layout.blockSize)};
    for (const ProgramLayout::UniformSlot& slot : layout.uniforms) {
        const UniformValue& uniform = graph.uniforms[slot.uniform];
        const auto floats = static_cast<std::uint32_t>(componentCount(uniform.type));
        std::memcpy(&block.bytes[slot.offset], &uniform.value, floats * sizeof(float));
        block.parameters.push_back({uniform.place, slot.offset, floats});
    }
    return block;
}

} // namespace nacre
