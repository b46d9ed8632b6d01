#include "core/compile/depth_guard.h"

#include <QThread>
#include <fmt/format.h>
#include <spirv_cross/spirv.hpp>

#include <future>

namespace nacre {
namespace {

constexpr std::size_t longestStatement = 100'000;
constexpr std::size_t mostBranches = 5'000;
/// An operator takes under 1 KiB and a branch under 8. Only the pages that are used take memory.
constexpr unsigned stackBytes = 256U << 20;

} // namespace

std::optional<Failure> depthFault(std::string_view source) {
    std::size_t length = 0;
    for (std::size_t at = 0; at < source.size() && length <= longestStatement; ++at) {
        if (source.substr(at).starts_with("/*")) {
            at = std::min(source.find("*/", at + 2), source.size()) + 1;
        } else {
            length = source[at] == ';' ? 0 : length + 1;
        }
    }
    if (length > longestStatement) {
        return Failure{fmt::format("a statement is longer than the limit of {} characters", longestStatement)};
    }
    return std::nullopt;
}

std::optional<Failure> depthFault(const Spirv& code) {
    constexpr std::size_t headerWords = 5;
    std::size_t branches = 0;
    for (std::size_t at = headerWords; at < code.size(); at += code[at] >> spv::WordCountShift) {
        const unsigned operation = code[at] & spv::OpCodeMask;
        branches += operation == spv::OpSelectionMerge || operation == spv::OpLoopMerge ? 1 : 0;
    }
    if (branches > mostBranches) {
        return Failure{fmt::format("it has more branches and loops than the limit of {}", mostBranches)};
    }
    return std::nullopt;
}

void withDeepStack(const std::function<void()>& work) {
    std::packaged_task<void()> task(work);
    std::future<void> outcome = task.get_future();
    std::unique_ptr<QThread> thread(QThread::create(std::move(task)));
    thread->setStackSize(stackBytes);
    thread->start();
    thread->wait();
    // If it could not start, this breaks the promise, so that `get` throws and does not wait.
    thread.reset();
    outcome.get();
}

} // namespace nacre
