// Small pictures of materials for the library, drawn in the background.
#pragma once

#include "core/jobs/latest_job.h"
#include "core/material/project.h"

#include <QImage>

#include <deque>

namespace nacre {

class Thumbnailer : public QObject {
    Q_OBJECT

public:
    static constexpr int side = 160;

    /// `project` is read when a picture's turn comes, and must outlive this.
    explicit Thumbnailer(const Project& project);
    ~Thumbnailer() override;

    /// The latest request is served first.
    void request(const Path& material);
    bool busy() const { return m_job.busy(); }

Q_SIGNALS:
    void ready(const nacre::Path& material, const QImage& picture);

private:
    struct Studio;

    void startNext();

    const Project& m_project;
    std::deque<Path> m_queue;
    std::unique_ptr<Studio> m_studio; ///< Lives on m_job's thread.
    LatestJob m_job{QThread::LowPriority};
};

} // namespace nacre
