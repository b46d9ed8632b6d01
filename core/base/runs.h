// Cuts a list into the stretches whose items are alike.
#pragma once

#include <cstddef>
#include <vector>

namespace nacre {

struct Run {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// A new one starts wherever an item's key differs from the one before.
template <typename Items, typename KeyOf>
std::vector<Run> runsOf(const Items& items, const KeyOf& keyOf) {
    std::vector<Run> runs;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index == 0 || keyOf(items[index]) != keyOf(items[index - 1])) {
            runs.push_back({index});
        }
        ++runs.back().count;
    }
    return runs;
}

} // namespace nacre
