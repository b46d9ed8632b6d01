// Hashes a sequence of names and small numbers.
#pragma once

#include "core/base/bytes.h"

#include <fmt/format.h>

namespace nacre {

class KeyText {
public:
    /// Each is text, an enumerator, a flag or a whole number that fits 32 bits.
    template <typename... Parts>
    void add(const Parts&... parts) {
        (addOne(parts), ...);
    }

    std::uint64_t hash() const { return hashBytes(bytesOf(m_bytes)); }

private:
    template <typename Part>
    void addOne(const Part& part) {
        if constexpr (std::is_convertible_v<Part, std::string_view>) {
            addOne(part.size());
            append(bytesOf(part));
        } else {
            append(bytesOf(std::array{static_cast<std::uint32_t>(part)}));
        }
    }

    void append(ByteView bytes) {
        m_bytes.resize(m_bytes.size() + bytes.size());
        std::ranges::copy(bytes, m_bytes.end() - bytes.size());
    }

    fmt::basic_memory_buffer<std::uint8_t, 16384> m_bytes;
};

} // namespace nacre
