#include "core/preview/preview.h"

#include "core/preview/qt3d_renderer.h"

namespace nacre {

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
            m_drawnView.reset();
            Q_EMIT sceneBuilt(request, built->problems);
        };
    };
    m_building.start(catching(std::move(build), [this](const Diagnostic& problem) { Q_EMIT sceneFailed(problem); }));
}

void Preview::draw(const View& view) {
    // A scene holds only the tone map that it was asked for. One with the new tone map is on its way.
    if (!m_scene || !m_scene->viewerPrograms.contains(resolveProgramName(effectiveToneMap(view))) ||
        std::exchange(m_drawnView, view) == view) {
        return;
    }
    Job render = [this, scene = m_scene, view] {
        if (!m_renderer) {
            m_renderer = std::make_unique<Qt3dRenderer>(m_surface);
        }
        return [this, drawn = m_renderer->render(composeFrame(*scene, view))] {
            Q_EMIT pictureReady(drawn.picture, drawn.seconds);
        };
    };
    m_drawing.start(catching(std::move(render), [this](const Diagnostic& problem) { Q_EMIT drawingFailed(problem); }));
}

} // namespace nacre
