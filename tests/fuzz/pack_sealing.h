// Makes the checksums of an altered pack good, so that the reader goes on to what lies behind them.
#pragma once

#include "core/runtime/pack_format.h"

#include <pack_index_generated.h>
#include <xxhash.h>

#include <cstring>
#include <span>
#include <vector>

namespace nacre::test {

/// Reads each byte, so that AddressSanitizer sees where they lie.
inline void touch(const void* bytes, std::size_t size) {
    static std::vector<std::uint8_t> sink;
    const auto* const first = static_cast<const std::uint8_t*>(bytes);
    sink.assign(first, first + size);
}

inline PackHeader headerOf(std::span<const std::uint8_t> pack) {
    PackHeader header;
    if (pack.size() >= sizeof header) {
        std::memcpy(&header, pack.data(), sizeof header);
    }
    return header;
}

/// Null unless the index is sound as far as that.
inline const flatbuffers::Vector<const index::BlobRecord*>* blobsOf(std::span<const std::uint8_t> indexBytes) {
    flatbuffers::Verifier check(indexBytes.data(), indexBytes.size());
    if (check.VerifyOffset(0) == 0) {
        return nullptr;
    }
    const auto* root = flatbuffers::GetRoot<flatbuffers::Table>(indexBytes.data());
    if (!root->VerifyTableStart(check) || !root->VerifyOffsetRequired(check, index::Index::VT_BLOBS)) {
        return nullptr;
    }
    const auto* blobs = index::GetIndex(indexBytes.data())->blobs();
    return check.VerifyVector(blobs) ? blobs : nullptr;
}

/// A pack whose reserved field is not 0 stays as it is, so that failing checksums are tried too.
inline std::vector<std::uint8_t> sealed(std::span<const std::uint8_t> pack) {
    std::vector<std::uint8_t> bytes(pack.begin(), pack.end());
    const auto fits = [&](std::uint64_t offset, std::uint64_t size) {
        return offset <= bytes.size() && size <= bytes.size() - offset;
    };
    PackHeader header = headerOf(pack);
    if (header.magic != packMagic || header.reserved != 0 || header.indexOffset % packAlignment != 0 ||
        !fits(header.indexOffset, header.indexSize)) {
        return bytes;
    }
    const std::span<const std::uint8_t> indexBytes = pack.subspan(header.indexOffset, header.indexSize);
    const auto* blobs = blobsOf(indexBytes);
    for (std::size_t number = 0; blobs != nullptr && number < blobs->size(); ++number) {
        std::uint8_t* const place = &bytes[blobs->Data() - pack.data()] + number * sizeof(index::BlobRecord);
        index::BlobRecord record;
        std::memcpy(&record, place, sizeof record);
        if (fits(record.offset(), record.size())) {
            record = {record.offset(), record.size(), XXH3_64bits(bytes.data() + record.offset(), record.size())};
            std::memcpy(place, &record, sizeof record);
        }
    }
    header.indexHash = XXH3_64bits(bytes.data() + header.indexOffset, header.indexSize);
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

} // namespace nacre::test
