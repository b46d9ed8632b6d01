#include <nacre/shading.h>

#include <cstring>
#include <tuple>

namespace nacre {

bool drawsAlike(const RenderState& first, const RenderState& second) {
    const auto settings = [](const RenderState& state) {
        const Stencil& stencil = state.stencil;
        return std::tie(state.blend, state.cull, state.depthWrite, state.colorWrite, state.depthTest, state.depthBias,
                        state.slopeBias, stencil.test, stencil.reference, stencil.readMask, stencil.writeMask,
                        stencil.onPass, stencil.onFail, stencil.onDepthFail);
    };
    return settings(first) == settings(second);
}

bool Shading::set(std::string_view parameter, std::initializer_list<float> values) {
    const std::size_t size = values.size() * sizeof(float);
    for (const Parameter& candidate : parameters) {
        if (candidate.name != parameter || candidate.floats != values.size()) {
            continue;
        }
        for (UniformBlock& block : bindings.blocks) {
            if (block.name == materialBlockName && candidate.offset + size <= block.bytes.size()) {
                std::memcpy(block.bytes.data() + candidate.offset, values.begin(), size);
                return true;
            }
        }
    }
    return false;
}

} // namespace nacre
