#include "core/jobs/job.h"

#include "core/jobs/priority.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrentRun>

namespace nacre {
namespace {

/// Not Qt's global pool: QPainter and Qt3D wait for that one, so the window would freeze while jobs filled it.
QThreadPool& jobThreads() {
    static QPointer<QThreadPool> threads;
    if (!threads) {
        threads = new QThreadPool(QCoreApplication::instance());
    }
    return *threads;
}

} // namespace

Job catching(Job job, std::function<void(const Diagnostic&)> fail) {
    return [job = std::move(job), fail = std::move(fail)]() -> Delivery {
        try {
            return job();
        } catch (const Error& error) {
            return [fail, problem = error.diagnostic()] {
                fail(problem);
            };
        } catch (const std::exception& error) {
            return [fail, problem = Diagnostic{Severity::Error, {}, {}, error.what()}] {
                fail(problem);
            };
        }
    };
}

void runInBackground(QObject* context, Job job) {
    auto* watcher = new QFutureWatcher<Delivery>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher] {
        const Delivery deliver = watcher->result();
        watcher->deleteLater();
        deliver();
    });
    watcher->setFuture(QtConcurrent::run(&jobThreads(), [job = std::move(job)] {
        giveWayToTheWindow();
        return job();
    }));
}

bool finishBackgroundJobs() {
    const bool hadAny = jobThreads().activeThreadCount() > 0;
    jobThreads().waitForDone();
    return hadAny;
}

} // namespace nacre
