#include "core/jobs/job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace nacre {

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
    watcher->setFuture(QtConcurrent::run(std::move(job)));
}

} // namespace nacre
