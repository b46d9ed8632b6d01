// Runs imports and exports in the background, and tells the window how they went.
#pragma once

#include "core/jobs/job.h"

#include <QObject>

namespace nacre {

class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(QWidget& window) : m_window(window) {}

    /// What the job or its delivery throws is shown under `failureTitle`.
    void run(const QString& status, const QString& failureTitle, Job job);
    void report(const QString& status, const std::optional<Diagnostics>& problems = {});

    bool busy() const { return m_running > 0; }

Q_SIGNALS:
    /// A lasting status stays until the next.
    void statusChanged(const QString& status, bool lasting);
    void problemsFound(const nacre::Diagnostics& problems);

private:
    QWidget& m_window;
    int m_running = 0;
};

} // namespace nacre
