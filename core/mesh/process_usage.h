// How much of the machine another process uses. Only Linux tells.
#pragma once

#include <cstdint>

namespace nacre {

struct ProcessUsage {
    double processorSeconds = 0;
    std::uint64_t bytes = 0; ///< Resident.
};

/// Zeros for a process that has ended, and on other systems.
ProcessUsage usageOf(std::int64_t process);

/// In bytes. On other systems, more than any has.
std::uint64_t installedMemory();

} // namespace nacre
