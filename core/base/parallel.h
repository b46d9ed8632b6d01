// Spreads a loop over the processor's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace nacre {

/// Calls `body` for each index below `count`. Loops may nest. An exception stops the loop and is thrown again here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

} // namespace nacre
