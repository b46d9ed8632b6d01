// Reads the values under the pointer in the background, with programs of its own.
#pragma once

#include "core/inspect/pixel_probe.h"
#include "core/jobs/latest_job.h"
#include "core/shading/scene_builder.h"

namespace nacre {

class PixelReader : public QObject {
    Q_OBJECT

public:
    PixelReader();
    ~PixelReader() override;

    /// `request` is that of the picture. It is built again only when it is another object than last time.
    void read(const std::shared_ptr<const SceneRequest>& request, const View& view, glm::ivec2 pixel);
    bool busy() const { return m_job.busy(); }

Q_SIGNALS:
    void ready(const std::vector<nacre::Reading>& readings);
    void failed(const nacre::Diagnostic& problem);

private:
    struct Bench;

    std::unique_ptr<Bench> m_bench; ///< Lives on m_job's thread.
    LatestJob m_job;
};

} // namespace nacre
