#include "core/preview/preview.h"

#include "core/base/files.h"
#include "core/flow/flow_settings.h"
#include "core/preview/qt3d_renderer.h"
#include "core/shading/effect_programs.h"
#include "core/stage/temporal_average.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <fmt/format.h>

#include <bit>

namespace nacre {
namespace {

/// Binds each painted map to its material, under a key that stays the same from stroke to stroke.
LiveTextures bindPaintedMaps(Scene& scene, const std::vector<Path>& materials, const PaintedFlowMaps& painted) {
    LiveTextures live;
    for (std::size_t slot = 0; slot < materials.size(); ++slot) {
        std::vector<TextureBinding>& textures = scene.materials[slot].bindings.textures;
        const auto binding = std::ranges::find(textures, flowMapSampler, &TextureBinding::name);
        if (const auto found = painted.find(materials[slot]); found != painted.end() && binding != textures.end()) {
            const auto& [material, map] = *found;
            const std::string identity = fmt::format("{} {}x{}", toUtf8(material), map.size().x, map.size().y);
            binding->ktx2 = {.hash = hashBytes(bytesOf(identity))};
            live.emplace(binding->ktx2.hash, map);
        }
    }
    return live;
}

int stepsOf(const View& view) {
    const Effects& effects = view.effects;
    return effects.antiAliasing == AntiAliasing::Temporal && effects.temporalSteps > 1 ? effects.temporalSteps : 0;
}

/// Adds a step's picture. Gives the average, or null unless it is worth showing: each time that the steps have doubled.
QImage refine(TemporalAverage& average, const QImage& picture, const View& view) {
    constexpr int fewestShown = 4; // Fewer look rougher than the picture that is up.
    const QImage rgba = picture.convertToFormat(QImage::Format_RGBA8888);
    average.add({rgba.constBits(), static_cast<std::size_t>(rgba.sizeInBytes())});
    const int step = view.portion.step;
    if (step < stepsOf(view) && (step < fewestShown || !std::has_single_bit(static_cast<unsigned>(step)))) {
        return {};
    }
    const Picture mean = average.picture();
    return QImage(mean.rgba.data(), mean.size.x, mean.size.y, rgba.format()).convertToFormat(picture.format());
}

} // namespace

/// The thread that draws, and what lives on it.
struct Preview::Easel {
    Easel() {
        // A surface can be created only on the UI thread, but Qt3D watches it from the thread that it draws on.
        surface.create();
        surface.moveToThread(drawing.thread());
    }
    Easel(const Easel&) = delete;
    Easel& operator=(const Easel&) = delete;

    ~Easel() {
        drawing.runAndWait([this, home = QThread::currentThread()] {
            renderer.reset();
            surface.moveToThread(home);
        });
    }

    std::unique_ptr<Qt3dRenderer> renderer;
    QOffscreenSurface surface;
    LatestJob drawing;
};

Preview::Preview() : m_easel(std::make_unique<Easel>()) {}

Preview::~Preview() {
    if (!drawing()) {
        return;
    }
    // A new Qt3D engine posts a call to the UI thread, which crashes if the engine has gone by then. So the easel's end
    // is posted after it, and both are run before the application ends.
    m_easel->drawing.abandon();
    QMetaObject::invokeMethod(
        QCoreApplication::instance(), [easel = m_easel.release()] { delete easel; }, Qt::QueuedConnection);
    qAddPostRoutine([] { QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall); });
}

bool Preview::drawing() const {
    return m_easel->drawing.busy();
}

void Preview::show(SceneRequest request) {
    Job build = [this, request = std::move(request)] {
        return [this, request, built = std::make_shared<const BuiltScene>(m_builder.build(request))] {
            m_scene = {built, &built->scene};
            m_materials = request.materials;
            m_textures = built->textures;
            m_drawnView.reset();
            Q_EMIT sceneBuilt(request, built->problems);
        };
    };
    m_building.start(catching(std::move(build), [this](const Diagnostic& problem) { Q_EMIT sceneFailed(problem); }));
}

void Preview::draw(const View& view, const PaintedFlowMaps& painted) {
    // A scene holds only the tone map that it was asked for. One with the new tone map is on its way.
    if (!m_scene || !m_scene->viewerPrograms.contains(resolveProgramName(effectiveToneMap(view))) ||
        (m_drawnView == view && m_drawnMaps == painted)) {
        return;
    }
    m_drawnView = view;
    m_drawnMaps = painted;
    m_average = stepsOf(view) > 0 ? std::make_shared<TemporalAverage>(view.size) : nullptr;
    drawStep(0);
}

Scene Preview::paintedScene() const {
    Scene scene = *m_scene;
    const LiveTextures live = bindPaintedMaps(scene, m_materials, m_drawnMaps);
    for (Shading& material : scene.materials) {
        for (TextureBinding& binding : material.bindings.textures) {
            if (const auto painted = live.find(binding.ktx2.hash); painted != live.end()) {
                binding.ktx2 = buildFlowTexture(painted->second);
            }
        }
    }
    return scene;
}

void Preview::drawStep(int step) {
    if (!m_drawnView) {
        return;
    }
    View view = *m_drawnView;
    view.portion.step = step;
    Job render = [this, built = m_scene, materials = m_materials, view, painted = m_drawnMaps, average = m_average] {
        if (!m_easel->renderer) {
            m_easel->renderer = std::make_unique<Qt3dRenderer>(m_easel->surface);
        }
        Scene scene = *built;
        addEffectPrograms(scene, view);
        LiveTextures live = bindPaintedMaps(scene, materials, painted);
        Qt3dRenderer::Drawn drawn = m_easel->renderer->render(composeFrame(scene, view), std::move(live));
        if (view.portion.step > 0) {
            drawn.picture = refine(*average, drawn.picture, view);
        }
        // QPainter copies this format. Any other it converts at each paint, on threads that the UI thread waits for.
        drawn.picture.convertTo(QImage::Format_ARGB32_Premultiplied);
        return [this, drawn, view, average] {
            m_uploadedBytes = drawn.uploadedBytes;
            // Any newer picture has an average of its own.
            if (average == m_average && view.portion.step < stepsOf(view)) {
                drawStep(view.portion.step + 1);
            }
            if (!drawn.picture.isNull()) {
                Q_EMIT pictureReady(drawn.picture, drawn.seconds);
            }
        };
    };
    m_easel->drawing.start(
        catching(std::move(render), [this](const Diagnostic& problem) { Q_EMIT drawingFailed(problem); }));
}

} // namespace nacre
