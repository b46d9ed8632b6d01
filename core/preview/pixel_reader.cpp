#include "core/preview/pixel_reader.h"

#include "core/inspect/inspected_graph.h"
#include "core/stage/headless_context.h"

namespace nacre {

struct PixelReader::Bench {
    static constexpr std::size_t textureBudgetBytes = 256 << 20;

    HeadlessContext context;
    SceneBuilder builder{textureBudgetBytes};
    std::shared_ptr<const SceneRequest> shown;
    Scene scene;
    std::vector<Inspection> readings;
    std::unique_ptr<gl::Device> device; ///< One for each scene, so that old programs and textures are let go.

    void use(const std::shared_ptr<const SceneRequest>& request) {
        if (request != shown) {
            SceneRequest probed = *request;
            probed.inspection = probing(request->inspection);
            probed.toneMap = ToneMap::None;
            scene = builder.build(probed).scene;
            readings = probeReadings(request->inspection, *request->project.schema);
            device = std::make_unique<gl::Device>();
            shown = request;
        }
    }
};

PixelReader::PixelReader() = default;

PixelReader::~PixelReader() {
    m_job.runAndWait([this] { m_bench.reset(); });
}

void PixelReader::read(const std::shared_ptr<const SceneRequest>& request, const View& view, glm::ivec2 pixel) {
    Job job = [this, request, view, pixel] {
        if (!m_bench) {
            m_bench = std::make_unique<Bench>();
        }
        m_bench->use(request);
        return [this, readings = readPixel(*m_bench->device, m_bench->scene, view, m_bench->readings, pixel)] {
            Q_EMIT ready(readings);
        };
    };
    m_job.start(catching(std::move(job), [this](const Diagnostic& problem) { Q_EMIT failed(problem); }));
}

} // namespace nacre
