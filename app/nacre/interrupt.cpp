#include "app/nacre/interrupt.h"

#include <csignal>

namespace nacre {
namespace {

std::atomic<bool> isInterrupted = false;

void noteInterrupt(int signal) {
    isInterrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

std::shared_ptr<const std::atomic<bool>> catchInterrupts() {
    std::signal(SIGINT, noteInterrupt);
    std::signal(SIGTERM, noteInterrupt);
    return {std::shared_ptr<void>(), &isInterrupted};
}

} // namespace nacre
