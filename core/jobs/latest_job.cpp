#include "core/jobs/latest_job.h"

#include "core/jobs/priority.h"

#include <QCoreApplication>

namespace nacre {

LatestJob::LatestJob(QThread::Priority priority) {
    m_far.moveToThread(&m_thread);
    m_thread.start(priority);
    QMetaObject::invokeMethod(&m_far, giveWayToTheWindow);
}

LatestJob::~LatestJob() {
    m_thread.quit();
    m_thread.wait();
}

void LatestJob::start(Job job) {
    if (m_running) {
        m_waiting = std::move(job);
        return;
    }
    m_running = true;
    QMetaObject::invokeMethod(&m_far, [this, job = std::move(job)] {
        QMetaObject::invokeMethod(&m_near, [this, deliver = job()] {
            m_running = false;
            if (m_waiting) {
                start(std::exchange(m_waiting, {}));
            }
            deliver();
        });
    });
}

void LatestJob::runAndWait(const std::function<void()>& task) {
    QMetaObject::invokeMethod(&m_far, task, Qt::BlockingQueuedConnection);
}

void LatestJob::abandon() {
    runAndWait([] {});
    QCoreApplication::removePostedEvents(&m_near);
    m_waiting = {};
    m_running = false;
}

} // namespace nacre
