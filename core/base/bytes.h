// Byte buffers, their hashes, and blobs made from them.
#pragma once

#include <nacre/blob.h>

#include <span>
#include <vector>

namespace nacre {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// The bytes of a string, or of a vector or array of plain values.
template <typename Container>
ByteView bytesOf(const Container& values) {
    return {reinterpret_cast<const std::uint8_t*>(values.data()), values.size() * sizeof(*values.data())};
}

inline ByteView bytesOf(const Blob& blob) {
    return {blob.data.get(), blob.size};
}

/// The plain values that a blob holds.
template <typename Value>
std::span<const Value> valuesOf(const Blob& blob) {
    return {reinterpret_cast<const Value*>(blob.data.get()), blob.size / sizeof(Value)};
}

inline std::string_view textOf(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::uint64_t hashBytes(ByteView bytes);

/// A blob that takes over a string, or a vector of plain values, without copying it.
template <typename Container>
Blob makeBlob(Container values) {
    const auto owner = std::make_shared<const Container>(std::move(values));
    const ByteView bytes = bytesOf(*owner);
    return {{owner, bytes.data()}, bytes.size(), hashBytes(bytes)};
}

} // namespace nacre
