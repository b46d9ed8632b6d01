#include <nacre/gl_state.h>

#include <epoxy/gl.h>

#include <array>

namespace nacre::gl {
namespace {

void setCapability(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

bool isBiased(const RenderState& state) {
    return state.depthBias != 0 || state.slopeBias != 0;
}

void applyStencil(const Stencil& stencil) {
    setCapability(GL_STENCIL_TEST, stencil.isUsed());
    glStencilFunc(enumerant(stencil.test), stencil.reference, stencil.readMask);
    glStencilOp(enumerant(stencil.onFail), enumerant(stencil.onDepthFail), enumerant(stencil.onPass));
    // The mask also holds for clearing.
    glStencilMask(stencil.isUsed() ? stencil.writeMask : ~0U);
}

} // namespace

BlendFactors blendFactors(Blend blend) {
    switch (blend) {
    case Blend::Premultiplied:
        return {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
    case Blend::Additive:
        return {GL_ONE, GL_ONE, GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
    case Blend::Multiply:
        return {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE};
    default:
        return {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO};
    }
}

std::uint32_t enumerant(Compare comparison) {
    return GL_NEVER + static_cast<std::uint32_t>(comparison);
}

std::uint32_t enumerant(StencilAction action) {
    constexpr std::array<std::uint32_t, 6> actions{GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT};
    return actions[static_cast<std::size_t>(action)];
}

float depthSteps(const RenderState& state) {
    constexpr float stepsInRange = 1 << 24;
    return state.depthBias * stepsInRange;
}

void applyState(const RenderState& state, const RenderState& previous) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(enumerant(state.depthTest));
    glDepthMask(state.depthWrite ? GL_TRUE : GL_FALSE);
    const GLboolean color = state.colorWrite ? GL_TRUE : GL_FALSE;
    glColorMask(color, color, color, color);
    setCapability(GL_CULL_FACE, state.cull != Cull::None);
    glCullFace(state.cull == Cull::Front ? GL_FRONT : GL_BACK);
    setCapability(GL_BLEND, state.blend != Blend::Opaque);
    const BlendFactors factors = blendFactors(state.blend);
    glBlendFuncSeparate(factors.source, factors.destination, factors.sourceAlpha, factors.destinationAlpha);
    if (state.stencil.isUsed() || previous.stencil.isUsed()) {
        applyStencil(state.stencil);
    }
    if (isBiased(state) || isBiased(previous)) {
        setCapability(GL_POLYGON_OFFSET_FILL, isBiased(state));
        glPolygonOffset(state.slopeBias, depthSteps(state));
    }
}

} // namespace nacre::gl
