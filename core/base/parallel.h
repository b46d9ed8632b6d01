// Spreads a loop over the processor's cores.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace nacre {

/// Calls `body` for each index below `count`. Loops may nest. An exception stops the loop and is thrown again here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// The same for jobs that differ.
inline void inParallel(const std::vector<std::function<void()>>& jobs) {
    parallelFor(jobs.size(), [&](std::size_t index) { jobs[index](); });
}

} // namespace nacre
