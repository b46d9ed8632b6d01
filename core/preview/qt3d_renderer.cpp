#include "core/preview/qt3d_renderer.h"

#include "core/base/diagnostic.h"
#include "core/preview/qt3d_draw.h"

#include <nacre/gl.h>

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QScissorTest>
#include <Qt3DRender/QStencilMask>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <spdlog/spdlog.h>
#include <spdlog/stopwatch.h>

namespace nacre {
namespace {

using namespace Qt3DRender;

/// Qt3D uploads and links during a frame, and leaves out of it the draws that needed the result.
constexpr int framesToSettle = 2;
constexpr int mostFramesForACapture = 10;

/// Without a context Qt3D only warns, and never finishes a frame, so one is tried first.
float probeAnisotropy(QOffscreenSurface& surface) {
    QOpenGLContext context;
    if (!context.create() || context.format().version() < std::pair(3, 3) || !context.makeCurrent(&surface)) {
        throw Error({}, "the preview needs OpenGL 3.3, and the graphics driver does not offer it");
    }
    const float anisotropy = gl::usefulAnisotropy();
    context.doneCurrent();
    return anisotropy;
}

QAbstractTexture* attach(QRenderTargetSelector* selector, QRenderTargetOutput::AttachmentPoint point,
                         QAbstractTexture::TextureFormat format, int samples = 1) {
    QAbstractTexture* texture =
        samples > 1 ? static_cast<QAbstractTexture*>(new QTexture2DMultisample) : new QTexture2D;
    texture->setSamples(samples);
    texture->setFormat(format);
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    if (selector->target() == nullptr) {
        selector->setTarget(new QRenderTarget);
    }
    selector->target()->addOutput(output);
    return texture;
}

void addClear(QRenderTargetSelector* target, QClearBuffers::BufferType buffers) {
    // After a draw with a stencil mask, Qt3D leaves that mask at zero.
    auto* mask = new QStencilMask;
    mask->setFrontOutputMask(~0U);
    mask->setBackOutputMask(~0U);
    auto* states = new QRenderStateSet(target);
    states->addRenderState(mask);
    auto* clear = new QClearBuffers(states);
    clear->setBuffers(buffers);
    clear->setClearColor(Qt::transparent);
    new QNoDraw(clear);
}

QLayer* addLeaf(QRenderTargetSelector* target) {
    auto* leaf = new QLayerFilter(target);
    leaf->addLayer(new QLayer(leaf));
    return leaf->layers().front();
}

/// Whether the depth test makes their order of no account.
bool commute(const RenderState& first, const RenderState& second) {
    const auto isPlain = [](const RenderState& state) {
        return state.blend == Blend::Opaque && state.depthWrite && state.colorWrite &&
               state.depthTest == Compare::LessOrEqual && !state.stencil.isUsed();
    };
    return isPlain(first) && isPlain(second) && first.queue == second.queue;
}

/// The draws into one target. Qt3D keeps no order within a leaf of the frame graph, so only draws that need none share
/// one. Spare leaves stay: Qt3D crashes if a layer goes as an entity leaves it.
class DrawList {
public:
    DrawList(Qt3DCore::QEntity* root, QRenderTargetSelector* target) : m_root(root), m_target(target) {}

    /// True if more than the bytes of blocks changed.
    bool update(const std::vector<Draw>& draws, bool isOrdered, Qt3dResources& resources) {
        bool changed = m_entities.size() != draws.size();
        for (; m_entities.size() > draws.size(); m_entities.pop_back()) {
            delete m_entities.back();
        }
        for (std::size_t index = 0, leaf = 0; index < draws.size(); ++index) {
            if (isOrdered && index > 0 && !commute(draws[index - 1].shading.state, draws[index].shading.state)) {
                ++leaf;
            }
            if (m_leaves.size() == leaf) {
                m_leaves.push_back(addLeaf(m_target));
            }
            if (m_entities.size() == index) {
                m_entities.push_back(new Qt3dDraw);
            }
            changed |= m_entities[index]->update(draws[index], m_leaves[leaf], resources);
            // Qt3D misses nodes that join a subtree which it has not taken in yet, so an entity joins when it is whole.
            m_entities[index]->setParent(m_root);
        }
        return changed;
    }

private:
    Qt3DCore::QEntity* m_root;
    QRenderTargetSelector* m_target;
    std::vector<QLayer*> m_leaves;
    std::vector<Qt3dDraw*> m_entities;
};

} // namespace

struct Qt3dRenderer::Engine {
    Engine(QOffscreenSurface& surface, float anisotropy) : resources(root, anisotropy) {
        surfaceSelector->setSurface(&surface);
        scissor->setWidth(1);
        scissor->setHeight(1);
        addClear(shadowTarget, QClearBuffers::DepthBuffer);
        addClear(sceneTarget, QClearBuffers::ColorDepthStencilBuffer);

        shadowMap = attach(shadowTarget, QRenderTargetOutput::Depth, QAbstractTexture::D24);
        shadowMap->setMinificationFilter(QAbstractTexture::Linear);
        shadowMap->setMagnificationFilter(QAbstractTexture::Linear);
        shadowMap->setComparisonMode(QAbstractTexture::CompareRefToTexture);
        shadowMap->setComparisonFunction(QAbstractTexture::CompareLessEqual);
        targetTextures = {attach(sceneTarget, QRenderTargetOutput::Color0, QAbstractTexture::RGBA16F, sceneSamples),
                          attach(sceneTarget, QRenderTargetOutput::DepthStencil, QAbstractTexture::D24S8, sceneSamples),
                          attach(outputTarget, QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm)};
        passFilter->addParameter(new QParameter(shadowMapName, shadowMap));
        passFilter->addParameter(new QParameter(sceneColorName, targetTextures.front()));
        resolveLeaf = addLeaf(outputTarget);
        // Qt3D learns a target's format only on binding it again. Until then a capture would read it as half floats
        // and overrun its buffer, so the capture has a leaf of its own.
        capture = new QRenderCapture(new QNoDraw(outputTarget));

        auto* settings = new QRenderSettings;
        settings->setActiveFrameGraph(surfaceSelector);
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        root->addComponent(settings);
        aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
        aspects.registerAspect(new Qt3DCore::QCoreAspect);
        aspects.registerAspect(new QRenderAspect);
        aspects.setRootEntity(Qt3DCore::QEntityPtr(root));
    }

    bool update(const Frame& frame) {
        const QSize size(frame.size.x, frame.size.y);
        const ShadowPass shadow = frame.shadow.value_or(ShadowPass{1});
        bool changed = surfaceSelector->externalRenderTargetSize() != size || shadowMap->width() != shadow.side;
        surfaceSelector->setExternalRenderTargetSize(size);
        for (QAbstractTexture* texture : targetTextures) {
            texture->setSize(size.width(), size.height());
        }
        shadowMap->setSize(shadow.side, shadow.side);
        changed |= shadowDraws.update(shadow.draws, false, resources);
        changed |= sceneDraws.update(frame.draws, true, resources);
        changed |= resolve->update(frame.resolve, resolveLeaf, resources);
        resolve->setParent(root);
        changed |= shadowShared.update(shadow.shared, resources);
        changed |= shared.update(frame.shared, resources);
        return changed;
    }

    /// These frames are thrown away, so all but one of their pixels are.
    void settle() {
        discarding->addRenderState(scissor);
        for (int count = 0; count < framesToSettle; ++count) {
            // Any change makes Qt3D draw.
            scissor->setLeft(1 - scissor->left());
            aspects.processFrame();
        }
        discarding->removeRenderState(scissor);
    }

    Qt3DCore::QEntity* root = new Qt3DCore::QEntity; ///< Owned by `aspects`, which it must not outlive.
    Qt3dResources resources;
    QRenderSurfaceSelector* surfaceSelector = new QRenderSurfaceSelector;
    QRenderStateSet* discarding = new QRenderStateSet(new QViewport(surfaceSelector));
    QScissorTest* scissor = new QScissorTest(discarding);
    QRenderPassFilter* shadowFilter = new QRenderPassFilter(discarding);
    QRenderTargetSelector* shadowTarget = new QRenderTargetSelector(shadowFilter);
    QRenderPassFilter* passFilter = new QRenderPassFilter(discarding);
    QRenderTargetSelector* sceneTarget = new QRenderTargetSelector(passFilter);
    QRenderTargetSelector* outputTarget = new QRenderTargetSelector(passFilter);
    QLayer* resolveLeaf = nullptr;
    QRenderCapture* capture = nullptr;
    std::vector<QAbstractTexture*> targetTextures;
    QAbstractTexture* shadowMap = nullptr;
    DrawList shadowDraws{root, shadowTarget};
    DrawList sceneDraws{root, sceneTarget};
    Qt3dDraw* resolve = new Qt3dDraw;
    Qt3dParameters shadowShared{[this](QParameter* parameter) { shadowFilter->addParameter(parameter); }};
    Qt3dParameters shared{[this](QParameter* parameter) { passFilter->addParameter(parameter); }};
    Qt3DCore::QAspectEngine aspects;
};

void configureQt3d() {
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Qt3dRenderer::Qt3dRenderer(QOffscreenSurface& surface)
    : m_engine(std::make_unique<Engine>(surface, probeAnisotropy(surface))) {}

Qt3dRenderer::~Qt3dRenderer() = default;

Qt3dRenderer::Drawn Qt3dRenderer::render(const Frame& frame, LiveTextures live) {
    m_engine->resources.setLiveTextures(std::move(live));
    spdlog::stopwatch stopwatch;
    if (m_engine->update(frame)) {
        m_engine->resources.age();
        m_engine->settle();
        spdlog::debug("settled in {:.3f} s", stopwatch);
        stopwatch.reset();
    }
    const std::unique_ptr<QRenderCaptureReply> reply(m_engine->capture->requestCapture());
    for (int count = 0; !reply->isComplete(); ++count) {
        if (count == mostFramesForACapture) {
            throw Error({}, "Qt3D did not finish the preview's picture");
        }
        m_engine->aspects.processFrame();
    }
    // Qt3D takes the target's alpha for premultiplied, which it is not.
    QImage image = reply->image();
    image.reinterpretAsFormat(QImage::Format_ARGB32);
    spdlog::debug("drew {}x{} in {:.3f} s", image.width(), image.height(), stopwatch);
    return {image, stopwatch.elapsed().count(), m_engine->resources.uploadedBytes()};
}

} // namespace nacre
