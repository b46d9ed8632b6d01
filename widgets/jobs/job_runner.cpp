#include "widgets/jobs/job_runner.h"

#include "widgets/jobs/prompts.h"

namespace nacre {

void JobRunner::run(const QString& status, const QString& failureTitle, Job job) {
    ++m_running;
    Q_EMIT statusChanged(status, true);
    const auto fail = [this, failureTitle](const Diagnostic& problem) {
        report({});
        showError(&m_window, failureTitle, problem);
    };
    runInBackground(this, [this, fail, job = catching(std::move(job), fail)] {
        return [this, fail, deliver = job()] {
            --m_running;
            try {
                deliver();
            } catch (const Error& error) {
                fail(error.diagnostic());
            }
        };
    });
}

void JobRunner::report(const QString& status, const std::optional<Diagnostics>& problems) {
    Q_EMIT statusChanged(status, false);
    if (problems) {
        Q_EMIT problemsFound(*problems);
    }
}

} // namespace nacre
