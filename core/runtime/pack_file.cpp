#include "pack_file.h"

#include "pack_format.h"

#include <xxhash.h>

#include <algorithm>
#include <cstring>

namespace nacre {
namespace {

bool liesWithin(std::uint64_t offset, std::uint64_t size, std::uint64_t total) {
    return offset % packAlignment == 0 && offset <= total && size <= total - offset;
}

std::string nameOf(Target target) {
    constexpr std::array names{"gl33", "vulkan", "gles30", "hlsl", "metal"};
    const auto number = static_cast<std::size_t>(target);
    return number < names.size() ? names[number] : std::to_string(number);
}

} // namespace

Failure damaged(const std::string& what) {
    return {"the pack is damaged: " + what};
}

Result<std::shared_ptr<const PackFile>> PackFile::check(MappedFile bytes) {
    PackHeader header;
    if (bytes.size >= sizeof header) {
        std::memcpy(&header, bytes.data.get(), sizeof header);
    }
    if (header.magic != packMagic) {
        return Failure{"this is not a Nacre pack"};
    }
    if (header.version < oldestPackVersion || header.version > packVersion) {
        return Failure{"the pack has format " + std::to_string(header.version) + ", and this runtime reads formats " +
                       std::to_string(oldestPackVersion) + " to " + std::to_string(packVersion)};
    }
    if (!liesWithin(header.indexOffset, header.indexSize, bytes.size) ||
        header.indexSize >= FLATBUFFERS_MAX_BUFFER_SIZE) {
        return damaged("it is cut short");
    }
    const std::uint8_t* const start = bytes.data.get() + header.indexOffset;
    constexpr flatbuffers::uoffset_t deepestTable = 8;
    flatbuffers::Verifier verifier(start, header.indexSize, deepestTable,
                                   static_cast<flatbuffers::uoffset_t>(header.indexSize));
    if (XXH3_64bits(start, header.indexSize) != header.indexHash || !index::VerifyIndexBuffer(verifier)) {
        return damaged("its index fails its checksum");
    }
    return std::make_shared<const PackFile>(std::move(bytes), *index::GetIndex(start));
}

std::uint32_t PackFile::version() const {
    PackHeader header;
    std::memcpy(&header, m_bytes.data.get(), sizeof header);
    return header.version;
}

Result<Blob> PackFile::blob(std::uint32_t number) const {
    if (number >= m_index->blobs()->size()) {
        return damaged("blob " + std::to_string(number) + " does not exist");
    }
    const index::BlobRecord& record = *m_index->blobs()->Get(number);
    if (!liesWithin(record.offset(), record.size(), m_bytes.size)) {
        return damaged("blob " + std::to_string(number) + " lies outside the file");
    }
    Blob found{{m_bytes.data, m_bytes.data.get() + record.offset()}, record.size(), record.hash()};
    if (!m_verified[number]) {
        if (XXH3_64bits(found.data.get(), found.size) != found.hash) {
            return damaged("blob " + std::to_string(number) + " fails its checksum");
        }
        m_verified[number] = true;
    }
    return found;
}

Result<Program> PackFile::program(const index::Program& record, Target target) const {
    const auto& targets = *m_index->targets();
    const auto found = std::find(targets.begin(), targets.end(), static_cast<std::uint8_t>(target));
    const auto slot = static_cast<std::uint32_t>(found - targets.begin());
    if (slot >= targets.size()) {
        return Failure{"the pack was exported without the target " + nameOf(target)};
    }
    if (slot >= record.vertexBlobs()->size() || slot >= record.fragmentBlobs()->size()) {
        return damaged("a program lacks a target");
    }
    if (record.fragmentBlobs()->Get(slot) == noBlob) {
        return Failure{"this program cannot be written for the target " + nameOf(target)};
    }
    const Result<Blob> vertex = blob(record.vertexBlobs()->Get(slot));
    const Result<Blob> fragment = blob(record.fragmentBlobs()->Get(slot));
    if (!vertex || !fragment) {
        return (vertex ? fragment : vertex).failure();
    }
    Program result{*vertex, *fragment, {}};
    for (const index::Resource* resource : *record.resources()) {
        result.resources.push_back({resource->name()->str(), static_cast<ResourceKind>(resource->kind()),
                                    resource->set(), resource->binding()});
    }
    return result;
}

} // namespace nacre
