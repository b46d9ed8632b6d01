#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace nacre {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    // Isolated, so that a thread that waits for this loop while it holds a lock takes no other work that wants it.
    tbb::this_task_arena::isolate([&] {
        tbb::task_group_context context(tbb::task_group_context::isolated);
        tbb::parallel_for(std::size_t{0}, count, body, context);
    });
}

} // namespace nacre
