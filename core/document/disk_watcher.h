// Tells a document what other programs do to its files.
#pragma once

#include "core/document/document.h"
#include "core/jobs/latest_job.h"

#include <QTimer>

namespace nacre {

/// The system only says that something happened. What happened is found on another thread, by comparing stamps, and
/// a file is reported once it has stopped changing. At rest nothing runs.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    /// Linux may allow a user only 8,192, for all programs together.
    static constexpr std::size_t usualMostWatches = 2048;

    /// Past `mostWatches`, a file that is rewritten in place is noticed at the next look. The files of the current
    /// material come first, then folders, then the rest.
    explicit DiskWatcher(Document& document, std::size_t mostWatches = usualMostWatches);
    ~DiskWatcher() override;

    /// Files that no material names, such as a mesh.
    void watchAlso(const std::set<Path>& files);
    void lookSoon();
    bool busy() const { return m_due.isActive() || m_job.busy(); }

private:
    class Survey;

    void look();
    void followTextures(const Path& material);

    Document& m_document;
    std::set<Path> m_others;
    std::map<Path, std::set<Path>> m_texturesOfEdited;
    std::filesystem::file_time_type m_openedAt;
    QTimer m_due;
    std::unique_ptr<Survey> m_survey; ///< Used by m_job's thread.
    LatestJob m_job{QThread::LowPriority};
};

} // namespace nacre
