// Takes one import into the open project: reads it, asks about what it would overwrite, and writes it.
#pragma once

#include "core/interchange/import.h"
#include "core/jobs/job.h"

#include <QObject>

#include <atomic>
#include <stop_token>

namespace nacre {

class Document;
class JobRunner;

/// It deletes itself when it is over. Opening another project cancels it.
class ImportRun : public QObject {
    Q_OBJECT

public:
    /// Starts at once. `read` runs on another thread.
    ImportRun(QWidget& window, Document& document, JobRunner& jobs, std::function<Import(const IsCancelled&)> read);
    ~ImportRun() override;

    /// Takes back the files written so far, unless some have been replaced already.
    void cancel() { m_stop.request_stop(); }

Q_SIGNALS:
    void progressed(int written, int total);
    /// The document has taken in `materials`.
    void imported(const nacre::Import& import, const std::vector<nacre::Path>& materials);
    /// It failed, or was cancelled.
    void abandoned();

private:
    struct Progress {
        std::atomic<int> written;
        std::atomic<int> total;
    };

    void run(Job job);
    void ask();
    void store(const std::map<std::string, OnClash>& answers);
    void adopt(const std::vector<Path>& materials, const std::map<std::string, OnClash>& answers);
    void abandon();

    QWidget& m_window;
    Document& m_document;
    JobRunner& m_jobs;
    Path m_folder;
    std::stop_source m_stop;
    std::shared_ptr<const Import> m_import;
    std::vector<ImportClash> m_clashes;
};

} // namespace nacre
