// Writes a pack's file front to back, so that no blob has to stay in memory.
#pragma once

#include "core/base/files.h"
#include "core/pack/pack_sizes.h"

#include <unordered_map>

namespace nacre {

/// The file appears, whole, on `commit`. Failures throw Error.
class PackStream {
public:
    struct Record {
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
        std::uint64_t hash = 0;
    };

    explicit PackStream(const Path& file);

    /// The blob's number. Equal bytes are stored once, and count for the first `item` that brings them.
    std::uint32_t add(const Blob& blob, const PackItem& item);
    const std::vector<Record>& records() const { return m_records; }

    /// Returns where the pack can be read until the commit.
    const Path& finish(ByteView index);
    /// Returns the size of the file.
    std::uint64_t commit();
    PackSizes sizes() const { return summarizeSizes(m_itemBytes, m_size); }

private:
    std::uint64_t appendAligned(ByteView bytes);

    AtomicFile m_file;
    std::uint64_t m_size = 0;
    std::vector<Record> m_records;
    std::unordered_map<std::uint64_t, std::uint32_t> m_numbers;
    std::map<PackItem, std::uint64_t> m_itemBytes;
};

} // namespace nacre
