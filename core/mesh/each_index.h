// A parallel loop over vertices, corners or triangles, whose steps are too small to be a task each.
#pragma once

#include "core/base/parallel.h"

#include <algorithm>

namespace nacre {

/// Calls `body` for each index below `count`, in runs of neighbours on several threads.
template <typename Body>
void forEachIndex(std::size_t count, const Body& body) {
    constexpr std::size_t runLength = 8192;
    const auto run = [&](std::size_t task) {
        const std::size_t end = std::min(count, (task + 1) * runLength);
        for (std::size_t index = task * runLength; index < end; ++index) {
            body(index);
        }
    };
    // A scene may have thousands of small parts, and waking the threads for each would cost more than it saves.
    if (count <= runLength) {
        run(0);
    } else {
        parallelFor((count + runLength - 1) / runLength, run);
    }
}

template <typename Value, typename Body>
void forEachValue(std::vector<Value>& values, const Body& body) {
    forEachIndex(values.size(), [&](std::size_t index) { body(values[index]); });
}

} // namespace nacre
