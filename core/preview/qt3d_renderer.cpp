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

} // namespace

struct Qt3dRenderer::Engine {
    Engine(QOffscreenSurface& surface, float anisotropy) : resources(root, anisotropy) {
        surfaceSelector->setSurface(&surface);
        scissor->setWidth(1);
        scissor->setHeight(1);
        auto* clear = new QClearBuffers(sceneTarget);
        clear->setBuffers(QClearBuffers::ColorDepthBuffer);
        clear->setClearColor(Qt::transparent);
        new QNoDraw(clear);

        QAbstractTexture* sceneColor = attach(sceneTarget, QRenderTargetOutput::Color0, QAbstractTexture::RGBA16F);
        attach(sceneTarget, QRenderTargetOutput::Depth, QAbstractTexture::D24);
        attach(outputTarget, QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm);
        passFilter->addParameter(new QParameter(sceneColorName, sceneColor));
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

    QAbstractTexture* attach(QRenderTargetSelector* selector, QRenderTargetOutput::AttachmentPoint point,
                             QAbstractTexture::TextureFormat format) {
        QAbstractTexture* texture = nullptr;
        if (selector == sceneTarget) {
            texture = new QTexture2DMultisample;
            texture->setSamples(sceneSamples);
        } else {
            texture = new QTexture2D;
        }
        texture->setFormat(format);
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        if (selector->target() == nullptr) {
            selector->setTarget(new QRenderTarget);
        }
        selector->target()->addOutput(output);
        targetTextures.push_back(texture);
        return texture;
    }

    QLayerFilter* addLeaf(QRenderTargetSelector* target) {
        auto* leaf = new QLayerFilter(target);
        leaf->addLayer(new QLayer(leaf));
        return leaf;
    }

    /// Qt3D keeps no order within a leaf of the frame graph. Opaque draws need none, and share the first leaf; each
    /// blended draw has a leaf of its own. Spare leaves stay: Qt3D crashes if a layer goes as an entity leaves it.
    bool update(const Frame& frame) {
        const QSize size(frame.size.x, frame.size.y);
        bool changed = surfaceSelector->externalRenderTargetSize() != size || draws.size() != frame.draws.size();
        surfaceSelector->setExternalRenderTargetSize(size);
        for (QAbstractTexture* texture : targetTextures) {
            texture->setSize(size.width(), size.height());
        }
        for (; draws.size() > frame.draws.size(); draws.pop_back()) {
            delete draws.back();
        }
        std::size_t blended = 0;
        for (std::size_t index = 0; index < frame.draws.size(); ++index) {
            const Draw& draw = frame.draws[index];
            const std::size_t leaf = draw.shading.state.blend == Blend::Opaque ? 0 : ++blended;
            while (leaves.size() <= leaf) {
                leaves.push_back(addLeaf(sceneTarget));
            }
            if (draws.size() == index) {
                draws.push_back(new Qt3dDraw);
            }
            changed |= draws[index]->update(draw, leaves[leaf]->layers().front(), resources);
            // Qt3D misses nodes that join a subtree which it has not taken in yet, so an entity joins when it is whole.
            draws[index]->setParent(root);
        }
        changed |= resolve->update(frame.resolve, resolveLeaf->layers().front(), resources);
        resolve->setParent(root);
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
    QRenderPassFilter* passFilter = new QRenderPassFilter(discarding);
    QRenderTargetSelector* sceneTarget = new QRenderTargetSelector(passFilter);
    QRenderTargetSelector* outputTarget = new QRenderTargetSelector(passFilter);
    QLayerFilter* resolveLeaf = nullptr;
    QRenderCapture* capture = nullptr;
    std::vector<QAbstractTexture*> targetTextures;
    std::vector<QLayerFilter*> leaves;
    std::vector<Qt3dDraw*> draws;
    Qt3dDraw* resolve = new Qt3dDraw;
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
