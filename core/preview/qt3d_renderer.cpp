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
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>
#include <spdlog/stopwatch.h>

#include <deque>

namespace nacre {
namespace {

using namespace Qt3DRender;

/// Qt3D uploads and links during a frame, and leaves out of it the draws that needed the result.
constexpr int framesToSettle = 2;
constexpr int mostFramesForACapture = 10;
/// Each holds megabytes in the driver until Qt3D purges it, and only a new engine makes it do so in time.
constexpr int mostDeadPrograms = 32;

/// Without a context Qt3D only warns, and never finishes a frame, so one is tried first.
float probeAnisotropy(QOffscreenSurface& surface) {
    QOpenGLContext context;
    if (!context.create() || context.format().version() < std::pair(3, 3) || !context.makeCurrent(&surface)) {
        throw Error({}, "the graphics driver lacks OpenGL 3.3");
    }
    const float anisotropy = gl::usefulAnisotropy();
    context.doneCurrent();
    return anisotropy;
}

/// A render target, with its textures.
struct Image {
    QRenderTarget* target = nullptr;
    QAbstractTexture* color = nullptr;
    QAbstractTexture* depth = nullptr;

    QAbstractTexture* attach(QRenderTargetOutput::AttachmentPoint point, QAbstractTexture::TextureFormat format,
                             int samples = 1) const {
        QAbstractTexture* texture =
            samples > 1 ? static_cast<QAbstractTexture*>(new QTexture2DMultisample) : new QTexture2D;
        texture->setSamples(samples);
        texture->setFormat(format);
        if (samples == 1) {
            texture->setMinificationFilter(QAbstractTexture::Linear);
            texture->setMagnificationFilter(QAbstractTexture::Linear);
        }
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
        return texture;
    }

    /// True if that is a change.
    bool resize(glm::ivec2 size) const {
        bool changed = false;
        for (QAbstractTexture* texture : {color, depth}) {
            if (texture != nullptr && glm::ivec2(texture->width(), texture->height()) != size) {
                texture->setSize(size.x, size.y);
                changed = true;
            }
        }
        return changed;
    }
};

Image makeImage(Qt3DCore::QNode* owner, const FrameImage& wanted) {
    Image image{new QRenderTarget(owner)};
    const bool isColor = wanted.texels == FrameImage::Texels::HalfColor;
    image.color = image.attach(QRenderTargetOutput::Color0,
                               isColor ? QAbstractTexture::RGBA16F : QAbstractTexture::R32F, wanted.samples);
    if (wanted.hasDepth) {
        image.depth = image.attach(QRenderTargetOutput::DepthStencil, QAbstractTexture::D24S8, wanted.samples);
    }
    return image;
}

/// All that decides the shape of a frame graph.
std::string layoutOf(const Frame& frame) {
    std::string layout = fmt::format("{} {}", frame.samples, frame.resolveReads);
    for (const auto& [name, image] : frame.images) {
        layout += fmt::format("\n{} {} {} {}", name, static_cast<int>(image.texels), image.samples, image.hasDepth);
    }
    for (const FramePass& pass : frame.passes) {
        layout += fmt::format("\n{} {}", pass.image, pass.reads);
    }
    return layout;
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

    Qt3dChanges update(const std::vector<Draw>& draws, bool isOrdered, Qt3dResources& resources) {
        Qt3dChanges changes{.nodes = m_entities.size() != draws.size()};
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
            changes |= m_entities[index]->update(draws[index], m_leaves[leaf], resources);
            // Qt3D misses nodes that join a subtree which it has not taken in yet, so an entity joins when it is whole.
            m_entities[index]->setParent(m_root);
        }
        return changes;
    }

private:
    Qt3DCore::QEntity* m_root;
    QRenderTargetSelector* m_target;
    std::vector<QLayer*> m_leaves;
    std::vector<Qt3dDraw*> m_entities;
};

/// The branch of the frame graph for one pass.
struct Branch {
    Branch(Qt3DCore::QEntity* root, QFrameGraphNode* parent, const Image& image)
        : filter(new QRenderPassFilter(parent)), draws(root, selector) {
        selector->setTarget(image.target);
        // With no draws the selector would be a leaf, which draws everything.
        new QNoDraw(selector);
    }
    Branch(const Branch&) = delete;
    Branch& operator=(const Branch&) = delete;
    ~Branch() = default;

    Qt3dChanges update(const Bindings& bindings, const std::vector<Draw>& list, bool isOrdered,
                       Qt3dResources& resources) {
        Qt3dChanges changes = draws.update(list, isOrdered, resources);
        return changes |= shared.update(bindings, resources);
    }

    QRenderPassFilter* filter;
    QRenderTargetSelector* selector = new QRenderTargetSelector(filter);
    DrawList draws;
    Qt3dParameters shared{[this](QParameter* parameter) { filter->addParameter(parameter); }};
};

} // namespace

/// For the frames of one layout.
struct Qt3dRenderer::Engine {
    Engine(QOffscreenSurface& surface, float anisotropy, const Frame& frame)
        : layout(layoutOf(frame)), resources(root, anisotropy) {
        surfaceSelector->setSurface(&surface);
        scissor->setWidth(1);
        scissor->setHeight(1);
        addBranches(frame);

        auto* settings = new QRenderSettings;
        settings->setActiveFrameGraph(surfaceSelector);
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        root->addComponent(settings);
        aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
        aspects.registerAspect(new Qt3DCore::QCoreAspect);
        aspects.registerAspect(new QRenderAspect);
        aspects.setRootEntity(Qt3DCore::QEntityPtr(root));
    }

    /// In order: the shadow map's, the scene's, one for each pass, and the resolve's.
    void addBranches(const Frame& frame) {
        shadowMap.depth = shadowMap.attach(QRenderTargetOutput::Depth, QAbstractTexture::D24);
        shadowMap.depth->setComparisonMode(QAbstractTexture::CompareRefToTexture);
        shadowMap.depth->setComparisonFunction(QAbstractTexture::CompareLessEqual);
        addClear(branches.emplace_back(root, discarding, shadowMap).selector, QClearBuffers::DepthBuffer);
        addPass(sceneColorName, {.samples = frame.samples, .hasDepth = true}, {});
        for (const FramePass& pass : frame.passes) {
            addPass(pass.image, pass.image == sceneColorName ? FrameImage() : frame.images.at(pass.image), pass.reads);
        }
        output.color = output.attach(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm);
        addBranch(output, frame.resolveReads);
        // Qt3D learns a target's format only on binding it again. Until then a capture would read it as half floats
        // and overrun its buffer, so the capture has a leaf of its own.
        auto* captured = new QRenderTargetSelector(discarding);
        captured->setTarget(output.target);
        capture = new QRenderCapture(new QNoDraw(captured));
    }

    /// `wanted` counts only for the first pass into that image.
    void addPass(const std::string& name, const FrameImage& wanted, const ImageReads& reads) {
        const auto [image, isFirst] = images.try_emplace(name);
        if (isFirst) {
            image->second = makeImage(root, wanted);
        }
        const Branch& branch = addBranch(image->second, reads);
        if (isFirst) {
            addClear(branch.selector,
                     wanted.hasDepth ? QClearBuffers::ColorDepthStencilBuffer : QClearBuffers::ColorBuffer);
        }
    }

    const Branch& addBranch(const Image& image, const ImageReads& reads) {
        const Branch& branch = branches.emplace_back(root, discarding, image);
        branch.filter->addParameter(new QParameter(shadowMapName, shadowMap.depth));
        for (const auto& [sampler, name] : reads) {
            const std::size_t suffix = name.rfind(depthSuffix);
            const Image& read = images.at(name.substr(0, suffix));
            branch.filter->addParameter(
                new QParameter(QString::fromStdString(sampler), suffix == std::string::npos ? read.color : read.depth));
        }
        return branch;
    }

    Qt3dChanges update(const Frame& frame) {
        const ShadowPass shadow = frame.shadow.value_or(ShadowPass{1});
        surfaceSelector->setExternalRenderTargetSize({frame.size.x, frame.size.y});
        Qt3dChanges changes{.nodes = shadowMap.resize(glm::ivec2(shadow.side))};
        changes.nodes |= output.resize(frame.size);
        for (const auto& [name, image] : images) {
            changes.nodes |= image.resize(name == sceneColorName ? frame.size : frame.images.at(name).size);
        }
        const std::size_t uploadedBefore = resources.uploadedBytes();
        auto branch = branches.begin();
        changes |= (branch++)->update(shadow.shared, shadow.draws, false, resources);
        changes |= (branch++)->update(frame.shared, frame.draws, true, resources);
        for (const FramePass& pass : frame.passes) {
            changes |= (branch++)->update(pass.shared, pass.draws, true, resources);
        }
        changes |= branch->update({}, {frame.resolve}, true, resources);
        changes.values |= resources.uploadedBytes() != uploadedBefore;
        return changes;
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

    std::string layout;
    Qt3DCore::QEntity* root = new Qt3DCore::QEntity; ///< Owned by `aspects`, which it must not outlive.
    Qt3dResources resources;
    QRenderSurfaceSelector* surfaceSelector = new QRenderSurfaceSelector;
    QRenderStateSet* discarding = new QRenderStateSet(new QViewport(surfaceSelector));
    QScissorTest* scissor = new QScissorTest(discarding);
    Image shadowMap{new QRenderTarget(root)};
    Image output{new QRenderTarget(root)};
    std::map<std::string, Image> images;
    std::deque<Branch> branches;
    QRenderCapture* capture = nullptr;
    std::optional<Drawn> drawn; ///< What the scene looks like as it stands.
    Qt3DCore::QAspectEngine aspects;
};

void configureQt3d() {
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Qt3dRenderer::Qt3dRenderer(QOffscreenSurface& surface) : m_surface(surface), m_anisotropy(probeAnisotropy(surface)) {}

Qt3dRenderer::~Qt3dRenderer() = default;

Qt3dRenderer::Drawn Qt3dRenderer::render(const Frame& frame, LiveTextures live) {
    if (!m_engine || m_engine->layout != layoutOf(frame) || m_engine->resources.deletedPrograms() > mostDeadPrograms) {
        m_earlierBytes += m_engine ? m_engine->resources.uploadedBytes() : 0;
        m_engine.reset();
        m_engine = std::make_unique<Engine>(m_surface, m_anisotropy, frame);
    }
    m_engine->resources.setLiveTextures(std::move(live));
    spdlog::stopwatch stopwatch;
    std::optional<Drawn> last = std::exchange(m_engine->drawn, {});
    const Qt3dChanges changes = m_engine->update(frame);
    if (last && !changes.values && !changes.nodes) {
        return m_engine->drawn.emplace(*std::move(last));
    }
    if (changes.nodes) {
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
    return m_engine->drawn.emplace(image, stopwatch.elapsed().count(),
                                   m_earlierBytes + m_engine->resources.uploadedBytes());
}

} // namespace nacre
