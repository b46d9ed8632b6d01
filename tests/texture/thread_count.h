// Runs work on a chosen number of threads, however many cores there are.
#pragma once

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

namespace nacre::test {

template <typename Work>
auto onThreads(int count, const Work& work) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, count);
    return tbb::task_arena(count).execute(work);
}

} // namespace nacre::test
