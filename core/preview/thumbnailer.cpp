#include "core/preview/thumbnailer.h"

#include "core/shading/scene_builder.h"
#include "core/stage/gl_renderer.h"
#include "core/stage/headless_context.h"
#include "core/stage/picture_image.h"

#include <spdlog/spdlog.h>

namespace nacre {

/// Draws as `nacre render` does, so that the viewport's engine keeps its own scene.
struct Thumbnailer::Studio {
    static constexpr std::size_t textureBudgetBytes = 64 << 20;

    HeadlessContext context;
    SceneBuilder builder{textureBudgetBytes};

    QImage draw(SceneRequest request) {
        request.largestTextureSide = 2 * side;
        View view;
        view.size = {side, side};
        view.fovDegrees = 20;
        view.backdrop = Backdrop::Transparent;
        view.weather.wetness = 1; // Or a material that can get wet would look like one that cannot.
        gl::Device device;
        return imageOf(renderFrame(device, composeFrame(builder.build(request).scene, view)));
    }
};

Thumbnailer::Thumbnailer(const Project& project) : m_project(project) {}

Thumbnailer::~Thumbnailer() {
    m_job.runAndWait([this] { m_studio.reset(); });
}

void Thumbnailer::request(const Path& material) {
    std::erase(m_queue, material);
    m_queue.push_front(material);
    startNext();
}

void Thumbnailer::startNext() {
    while (!m_queue.empty() && !m_project.members.contains(m_queue.front())) {
        m_queue.pop_front();
    }
    if (m_job.busy() || m_queue.empty()) {
        return;
    }
    const Path material = m_queue.front();
    m_queue.pop_front();
    Job draw = [this, material, request = SceneRequest{m_project.only({material}), {material}}] {
        if (!m_studio) {
            m_studio = std::make_unique<Studio>();
        }
        return [this, material, picture = m_studio->draw(request)] {
            Q_EMIT ready(material, picture);
            startNext();
        };
    };
    m_job.start(catching(std::move(draw), [this](const Diagnostic& problem) {
        spdlog::debug("no thumbnail: {}", describe(problem));
        startNext();
    }));
}

} // namespace nacre
