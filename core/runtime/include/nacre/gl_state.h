// A render state in OpenGL's terms.
#pragma once

#include <nacre/render_state.h>

namespace nacre::gl {

/// As glBlendFuncSeparate takes them.
struct BlendFactors {
    std::uint32_t source;
    std::uint32_t destination;
    std::uint32_t sourceAlpha;
    std::uint32_t destinationAlpha;
};

BlendFactors blendFactors(Blend blend);
std::uint32_t enumerant(Compare comparison);
std::uint32_t enumerant(StencilAction action);

/// The units of glPolygonOffset, for a depth buffer of 24 bits or of floats.
float depthSteps(const RenderState& state);

/// Device::bind calls this. The stencil and the polygon offset stay as the game set them, unless `state` uses them or
/// `previous` did.
void applyState(const RenderState& state, const RenderState& previous);

} // namespace nacre::gl
