#include "core/preview/preview.h"

#include "core/preview/qt3d_renderer.h"

#include <spdlog/spdlog.h>
#include <spdlog/stopwatch.h>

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
            Q_EMIT sceneBuilt(request, built->problems);
            draw();
        };
    };
    m_building.start(catching(std::move(build), [this](const Diagnostic& problem) { Q_EMIT sceneFailed(problem); }));
}

void Preview::setView(const View& view) {
    if (std::exchange(m_view, view) != view) {
        draw();
    }
}

void Preview::draw() {
    // A scene holds only the tone map that it was asked for. The next one will draw itself.
    if (!m_scene || !m_scene->viewerPrograms.contains(resolveProgramName(effectiveToneMap(m_view)))) {
        return;
    }
    Job render = [this, scene = m_scene, view = m_view] {
        const spdlog::stopwatch stopwatch;
        if (!m_renderer) {
            m_renderer = std::make_unique<Qt3dRenderer>(m_surface);
        }
        const QImage picture = m_renderer->render(composeFrame(*scene, view));
        spdlog::debug("drew {}x{} in {:.3f} s", picture.width(), picture.height(), stopwatch);
        return [this, picture] { Q_EMIT pictureReady(picture); };
    };
    m_drawing.start(catching(std::move(render), [this](const Diagnostic& problem) { Q_EMIT drawingFailed(problem); }));
}

} // namespace nacre
