// Slow work that leaves the UI thread.
#pragma once

#include "core/base/diagnostic.h"

#include <functional>

class QObject;

namespace nacre {

/// What to do with a job's result, back on the thread that started it.
using Delivery = std::function<void()>;
/// Runs on another thread, so it works on copies.
using Job = std::function<Delivery()>;

/// `job`, except that what it throws is delivered to `fail`.
Job catching(Job job, std::function<void(const Diagnostic&)> fail);

/// Nothing is delivered once `context` is gone.
void runInBackground(QObject* context, Job job);
/// Waits until all those have run. Returns whether there were any.
bool finishBackgroundJobs();

} // namespace nacre
