#include "core/preview/preview.h"

#include "core/preview/qt3d_renderer.h"

#include <QElapsedTimer>
#include <spdlog/spdlog.h>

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
    m_building.start([this, request = std::move(request)]() -> LatestJob::Delivery {
        try {
            return [this, request, built = std::make_shared<const BuiltScene>(m_builder.build(request))] {
                m_scene = {built, &built->scene};
                Q_EMIT sceneBuilt(request, built->problems);
                draw();
            };
        } catch (const std::exception& error) {
            return [this, problem = toDiagnostic(error)] { Q_EMIT sceneFailed(problem); };
        }
    });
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
    m_drawing.start([this, scene = m_scene, view = m_view]() -> LatestJob::Delivery {
        try {
            QElapsedTimer timer;
            timer.start();
            if (!m_renderer) {
                m_renderer = std::make_unique<Qt3dRenderer>(m_surface);
            }
            const QImage picture = m_renderer->render(composeFrame(*scene, view));
            spdlog::debug("drew {}x{} in {} ms", picture.width(), picture.height(), timer.elapsed());
            return [this, picture] { Q_EMIT pictureReady(picture); };
        } catch (const std::exception& error) {
            return [this, problem = toDiagnostic(error)] { Q_EMIT drawingFailed(problem); };
        }
    });
}

} // namespace nacre
