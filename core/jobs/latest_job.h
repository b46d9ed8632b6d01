// Slow work off the UI thread, where only the newest request matters.
#pragma once

#include "core/jobs/job.h"

#include <QObject>
#include <QThread>

namespace nacre {

/// Runs one job at a time on a thread of its own, which has an event loop. A job that is still waiting when another
/// is started is dropped. Use it from one thread, on which the results arrive.
class LatestJob {
public:
    explicit LatestJob(QThread::Priority priority = QThread::InheritPriority);
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;
    /// Waits for the running job, and delivers nothing more.
    ~LatestJob();

    void start(Job job);
    bool busy() const { return m_running; }

    QThread* thread() { return &m_thread; }
    /// Runs `task` on the thread after the running job, and waits for it.
    void runAndWait(const std::function<void()>& task);
    /// Waits for the running job. Its result and the waiting job are dropped.
    void abandon();

private:
    QThread m_thread;
    QObject m_near;
    QObject m_far;
    bool m_running = false;
    Job m_waiting;
};

} // namespace nacre
