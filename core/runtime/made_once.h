// A value that is made on first use, by whichever thread comes first, and never changed.
#pragma once

#include <nacre/result.h>

#include <atomic>
#include <memory>

namespace nacre {

/// As small as a pointer, since a pack has one for each material and program. A failure is not kept.
template <typename Value>
class MadeOnce {
public:
    ~MadeOnce() { delete m_value.load(std::memory_order_relaxed); }

    /// `make` gives a Result<Value>. Threads that race may each call it, and all get the winner's value.
    template <typename Make>
    Result<const Value*> get(const Make& make) const {
        const Value* known = m_value.load(std::memory_order_acquire);
        if (known != nullptr) {
            return known;
        }
        Result<Value> made = make();
        if (!made) {
            return made.failure();
        }
        auto own = std::make_unique<const Value>(std::move(*made));
        return m_value.compare_exchange_strong(known, own.get()) ? own.release() : known;
    }

private:
    mutable std::atomic<const Value*> m_value{nullptr};
};

} // namespace nacre
