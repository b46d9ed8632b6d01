#include "core/preview/qt3d_state.h"

#include <nacre/gl_state.h>

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QColorMask>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QSeamlessCubemap>
#include <Qt3DRender/QStencilMask>
#include <Qt3DRender/QStencilOperation>
#include <Qt3DRender/QStencilOperationArguments>
#include <Qt3DRender/QStencilTest>
#include <Qt3DRender/QStencilTestArguments>

namespace nacre {
namespace {

// The values of Qt3D's enums are OpenGL's.
using namespace Qt3DRender;

QRenderState* makeBlendFactors(Blend blend) {
    using Factor = QBlendEquationArguments::Blending;
    const gl::BlendFactors factors = gl::blendFactors(blend);
    auto* node = new QBlendEquationArguments;
    node->setSourceRgb(static_cast<Factor>(factors.source));
    node->setDestinationRgb(static_cast<Factor>(factors.destination));
    node->setSourceAlpha(static_cast<Factor>(factors.sourceAlpha));
    node->setDestinationAlpha(static_cast<Factor>(factors.destinationAlpha));
    return node;
}

std::vector<QRenderState*> makeStencil(const Stencil& stencil) {
    auto* test = new QStencilTest;
    for (QStencilTestArguments* face : {test->front(), test->back()}) {
        face->setStencilFunction(static_cast<QStencilTestArguments::StencilFunction>(gl::enumerant(stencil.test)));
        face->setReferenceValue(stencil.reference);
        face->setComparisonMask(stencil.readMask);
    }
    const auto toQt3d = [](StencilAction action) {
        return static_cast<QStencilOperationArguments::Operation>(gl::enumerant(action));
    };
    auto* actions = new QStencilOperation;
    for (QStencilOperationArguments* face : {actions->front(), actions->back()}) {
        face->setAllTestsPassOperation(toQt3d(stencil.onPass));
        face->setStencilTestFailureOperation(toQt3d(stencil.onFail));
        face->setDepthTestFailureOperation(toQt3d(stencil.onDepthFail));
    }
    auto* mask = new QStencilMask;
    mask->setFrontOutputMask(stencil.writeMask);
    mask->setBackOutputMask(stencil.writeMask);
    return {test, actions, mask};
}

QRenderState* makeNoColor() {
    // To Qt3D, a channel that is "masked" is one that is written.
    auto* mask = new QColorMask;
    mask->setRedMasked(false);
    mask->setGreenMasked(false);
    mask->setBlueMasked(false);
    mask->setAlphaMasked(false);
    return mask;
}

} // namespace

std::vector<QRenderState*> makeRenderStates(const RenderState& state) {
    auto* depth = new QDepthTest;
    depth->setDepthFunction(static_cast<QDepthTest::DepthFunction>(gl::enumerant(state.depthTest)));
    auto* cull = new QCullFace;
    cull->setMode(state.cull == Cull::Back    ? QCullFace::Back
                  : state.cull == Cull::Front ? QCullFace::Front
                                              : QCullFace::NoCulling);
    std::vector<QRenderState*> nodes{depth, cull, new QSeamlessCubemap};
    if (!state.depthWrite) {
        nodes.push_back(new QNoDepthMask);
    }
    if (!state.colorWrite) {
        nodes.push_back(makeNoColor());
    }
    if (state.blend != Blend::Opaque) {
        nodes.insert(nodes.end(), {makeBlendFactors(state.blend), new QBlendEquation});
    }
    if (state.stencil.isUsed()) {
        std::ranges::copy(makeStencil(state.stencil), std::back_inserter(nodes));
    }
    if (state.depthBias != 0 || state.slopeBias != 0) {
        auto* offset = new QPolygonOffset;
        offset->setScaleFactor(state.slopeBias);
        offset->setDepthSteps(gl::depthSteps(state));
        nodes.push_back(offset);
    }
    return nodes;
}

} // namespace nacre
