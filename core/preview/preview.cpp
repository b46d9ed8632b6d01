#include "core/preview/preview.h"

#include "core/base/files.h"
#include "core/flow/flow_settings.h"
#include "core/preview/qt3d_renderer.h"

#include <fmt/format.h>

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

} // namespace

Preview::Preview() {
    // A surface can be created only on the UI thread, but Qt3D watches it from the thread that it draws on.
    m_surface.create();
    m_surface.moveToThread(m_drawing.thread());
}

Preview::~Preview() {
    m_drawing.runAndWait([this] {
        m_renderer.reset();
        m_surface.moveToThread(thread());
    });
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
    Job render = [this, built = m_scene, materials = m_materials, view, painted] {
        if (!m_renderer) {
            m_renderer = std::make_unique<Qt3dRenderer>(m_surface);
        }
        Scene scene = *built;
        LiveTextures live = bindPaintedMaps(scene, materials, painted);
        return [this, drawn = m_renderer->render(composeFrame(scene, view), std::move(live))] {
            m_uploadedBytes = drawn.uploadedBytes;
            Q_EMIT pictureReady(drawn.picture, drawn.seconds);
        };
    };
    m_drawing.start(catching(std::move(render), [this](const Diagnostic& problem) { Q_EMIT drawingFailed(problem); }));
}

} // namespace nacre
