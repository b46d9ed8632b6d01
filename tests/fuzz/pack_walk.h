// What the pack's fuzzer does with an open pack: asks it for everything, and reads all that it hands out.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

namespace nacre::test {

/// A long list tells no more than a short one, and the walks' loops nest.
inline constexpr std::size_t few = 3;

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

/// Reads each byte, so that AddressSanitizer sees where they lie.
inline void touch(const void* bytes, std::size_t size) {
    static std::vector<std::uint8_t> sink;
    const auto* const first = static_cast<const std::uint8_t*>(bytes);
    sink.assign(first, first + size);
}

void walkThroughCpp(std::span<const std::uint8_t> bytes);
void walkThroughC(std::span<const std::uint8_t> bytes);

} // namespace nacre::test
