// Lets a command that runs until Ctrl+C end tidily.
#pragma once

#include <atomic>
#include <memory>

namespace nacre {

/// From now on, the first SIGINT or SIGTERM only sets this flag. A second one of the same kind ends the program.
std::shared_ptr<const std::atomic<bool>> catchInterrupts();

} // namespace nacre
