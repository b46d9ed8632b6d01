// Remembers the last result of slow work that is asked for again and again with the same key.
#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace nacre {

/// For any number of threads. Two that miss at once both do the work.
template <typename Key, typename Value>
class LastResult {
public:
    template <typename Make>
    Value get(const Key& key, const Make& make) {
        if (const std::scoped_lock lock(m_mutex); m_last && m_last->first == key) {
            return m_last->second;
        }
        // With no lock: a thread that waits for a parallel loop may take on other work, which may come here too.
        Value value = make();
        const std::scoped_lock lock(m_mutex);
        m_last.emplace(key, value);
        return value;
    }

private:
    std::mutex m_mutex;
    std::optional<std::pair<Key, Value>> m_last;
};

} // namespace nacre
