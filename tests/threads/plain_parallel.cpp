// `parallelFor` on plain threads, whose start and end ThreadSanitizer sees.
#include <array>
#include <atomic>
#include <functional>
#include <thread>

void plainParallelFor(std::size_t count, const std::function<void(std::size_t)>& body) asm(
    "__wrap__ZN5nacre11parallelForEmRKSt8functionIFvmEE");

void plainParallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    std::atomic<std::size_t> next = 0;
    std::array<std::exception_ptr, 2> failures;
    const auto work = [&](std::size_t worker) {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                body(index);
            }
        } catch (...) {
            next = count;
            failures.at(worker) = std::current_exception();
        }
    };
    {
        const std::jthread helper = count > 1 ? std::jthread(work, 1) : std::jthread();
        work(0);
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}
