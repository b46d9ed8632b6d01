// Lets the UI thread go first where there are fewer cores than busy threads.
#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace nacre {

/// For the calling thread, and those that it starts, such as a software renderer's. Linux ignores QThread's priorities.
inline void giveWayToTheWindow() {
#ifdef Q_OS_LINUX
    constexpr int nicerBy = 5;
    // The UI thread has the process's id.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, static_cast<id_t>(getpid())) + nicerBy);
#endif
}

} // namespace nacre
