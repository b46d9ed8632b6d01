// A bar with a Cancel button, for a job in the background.
#pragma once

#include <atomic>
#include <memory>

class QString;
class QWidget;

namespace nacre {

/// Between the job and its dialog.
struct JobProgress {
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> wanted = true; ///< Until the dialog is cancelled, or the window closed.
};

/// The dialog closes once the job has let go of the result.
std::shared_ptr<JobProgress> showJobProgress(QWidget& window, const QString& title, const QString& status,
                                             std::size_t total);

} // namespace nacre
