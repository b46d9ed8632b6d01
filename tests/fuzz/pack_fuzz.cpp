// Alters a pack and makes its checksums good, so that the reader goes on to what lies behind them.
#include "core/runtime/pack_format.h"
#include "tests/fuzz/pack_walk.h"

#include <pack_index_generated.h>
#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <random>

using namespace nacre;

namespace {

PackHeader headerOf(std::span<const std::uint8_t> pack) {
    PackHeader header;
    if (pack.size() >= sizeof header) {
        std::memcpy(&header, pack.data(), sizeof header);
    }
    return header;
}

/// Null unless the index is sound as far as that.
const flatbuffers::Vector<const nacre::index::BlobRecord*>* blobsOf(std::span<const std::uint8_t> indexBytes) {
    flatbuffers::Verifier check(indexBytes.data(), indexBytes.size());
    if (check.VerifyOffset(0) == 0) {
        return nullptr;
    }
    const auto* root = flatbuffers::GetRoot<flatbuffers::Table>(indexBytes.data());
    if (!root->VerifyTableStart(check) || !root->VerifyOffsetRequired(check, nacre::index::Index::VT_BLOBS)) {
        return nullptr;
    }
    const auto* blobs = nacre::index::GetIndex(indexBytes.data())->blobs();
    return check.VerifyVector(blobs) ? blobs : nullptr;
}

/// A pack whose reserved field is not 0 stays as it is, so that failing checksums are tried too.
std::vector<std::uint8_t> sealed(std::span<const std::uint8_t> pack) {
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
        std::uint8_t* const place = &bytes[blobs->Data() - pack.data()] + number * sizeof(nacre::index::BlobRecord);
        nacre::index::BlobRecord record;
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

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::vector<std::uint8_t> bytes = sealed({data, size});
    test::walkThroughCpp(bytes);
    test::walkThroughC(bytes);
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t largestSize);

/// An insertion shifts all that follows it, and the pack is then refused at once. So most changes are made in place.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t largestSize,
                                               unsigned seed) {
    constexpr unsigned oneInThisManyIsFree = 16;
    constexpr std::size_t windowBytes = 64;
    std::minstd_rand random(seed);
    if (size < windowBytes || random() % oneInThisManyIsFree == 0) {
        return LLVMFuzzerMutate(data, size, largestSize);
    }
    // The index is at the end, and half of the changes go to it.
    const std::size_t indexBytes = std::clamp<std::size_t>(headerOf({data, size}).indexSize, windowBytes, size);
    const std::size_t fromEnd = random() % ((random() % 2 == 0 ? indexBytes : size) - windowBytes + 1);
    std::uint8_t* const window = data + size - windowBytes - fromEnd / 8 * 8;
    LLVMFuzzerMutate(window, windowBytes, windowBytes);
    return size;
}
// NOLINTEND(readability-identifier-naming)
