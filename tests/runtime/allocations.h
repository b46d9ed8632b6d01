// Counts allocations, by replacing the program's operator new.
#pragma once

#include <cstddef>

namespace nacre::test {

/// On this thread, since it began.
std::size_t allocationCount();

} // namespace nacre::test
