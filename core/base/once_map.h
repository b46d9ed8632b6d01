// A map whose values are each made once, by the first thread that asks.
#pragma once

#include <map>
#include <mutex>

namespace nacre {

template <typename Key, typename Value>
class OnceMap {
public:
    /// Threads that ask for the key meanwhile wait. The result lives as long as the map.
    template <typename Make>
    const Value& of(const Key& key, Make make) {
        std::unique_lock lock(m_mutex);
        Slot& slot = m_slots[key];
        lock.unlock();
        std::call_once(slot.once, [&] { slot.value = make(); });
        return slot.value;
    }

private:
    struct Slot {
        std::once_flag once;
        Value value;
    };

    std::mutex m_mutex;
    std::map<Key, Slot> m_slots;
};

} // namespace nacre
