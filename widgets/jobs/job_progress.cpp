#include "widgets/jobs/job_progress.h"

#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

namespace nacre {

std::shared_ptr<JobProgress> showJobProgress(QWidget& window, const QString& title, const QString& status,
                                             std::size_t total) {
    auto shared = std::make_shared<JobProgress>();
    const std::weak_ptr progress = shared;
    constexpr int pollMilliseconds = 100;
    constexpr int widthPixels = 340;
    auto* dialog = new QProgressDialog(&window);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    dialog->setBar(bar);
    dialog->setRange(0, static_cast<int>(total));
    dialog->setLabelText(status);
    dialog->setMinimumWidth(widthPixels);
    dialog->setWindowTitle(title);
    const auto stop = [progress] {
        if (const std::shared_ptr<JobProgress> running = progress.lock()) {
            running->wanted = false;
        }
    };
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    QObject::connect(dialog, &QObject::destroyed, stop);
    auto* poll = new QTimer(dialog);
    poll->callOnTimeout(dialog, [dialog, progress] {
        if (const std::shared_ptr<JobProgress> running = progress.lock()) {
            dialog->setValue(static_cast<int>(running->done));
        } else {
            dialog->deleteLater();
        }
    });
    poll->start(pollMilliseconds);
    dialog->show();
    return shared;
}

} // namespace nacre
