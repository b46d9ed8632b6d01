// Immutable bytes that are known by their content.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

namespace nacre {

/// Cheap to copy, and valid for as long as any copy lives, even after its pack is closed.
struct Blob {
    std::shared_ptr<const std::uint8_t> data;
    std::size_t size = 0;
    std::uint64_t hash = 0; ///< XXH3 of the bytes: the key under which GPU objects are shared.

    std::string_view text() const { return {reinterpret_cast<const char*>(data.get()), size}; }
};

} // namespace nacre
