#include "pack_file.h"

#include "pack_format.h"

// So that a game has no further library to link.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cstring>

namespace nacre {
namespace {

bool liesWithin(std::uint64_t offset, std::uint64_t size, std::uint64_t total) {
    return offset % packAlignment == 0 && offset <= total && size <= total - offset;
}

std::uint64_t numberingOf(const index::Index& root) {
    std::uint64_t hash = root.pipelineCount();
    const auto addAll = [&](const flatbuffers::Vector<flatbuffers::Offset<flatbuffers::String>>& names) {
        for (const flatbuffers::String* name : names) {
            hash = checksum(name->c_str(), name->size(), hash);
        }
    };
    for (const index::Pass* pass : *root.passes()) {
        hash = checksum(pass->name()->c_str(), pass->name()->size(), hash + pass->firstPipeline());
        addAll(*pass->keywords());
    }
    if (root.tiers() != nullptr) {
        addAll(*root.tiers());
    }
    return hash;
}

/// A game indexes its own tables with these.
bool hasKnownReflection(const index::Program& record) {
    const auto all = [](const auto* list, const auto& test) {
        return list == nullptr || std::all_of(list->begin(), list->end(), test);
    };
    const auto hasKnownKind = [](const auto* item) {
        return item->kind() <= static_cast<std::uint8_t>(ResourceKind::Texture);
    };
    const auto hasKnownShape = [](const index::VertexInput* input) {
        constexpr std::uint32_t longestVector = 4;
        return input->components() - 1 < longestVector && input->columns() - 1 < longestVector;
    };
    return all(record.resources(), hasKnownKind) && all(record.vertexSlots(), hasKnownKind) &&
           all(record.fragmentSlots(), hasKnownKind) && all(record.inputs(), hasKnownShape);
}

Failure damagedBlob(std::uint32_t number, const char* flaw) {
    return damaged("blob " + std::to_string(number) + ' ' + flaw);
}

} // namespace

std::uint64_t checksum(const void* bytes, std::size_t size, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}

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
    if (reinterpret_cast<std::uintptr_t>(start) % alignof(std::uint64_t) != 0) {
        return Failure{"the pack's bytes are not aligned to 8 in memory"};
    }
    if (checksum(start, header.indexSize) != header.indexHash) {
        return damaged("its index fails its checksum");
    }
    const IndexCheck indexCheck(start, header.indexSize);
    const index::Index* const root = indexCheck.outline();
    constexpr std::uint32_t mostTargets = 16;
    if (root == nullptr || root->targets()->size() > mostTargets) {
        return damaged("its index is malformed");
    }
    return std::make_shared<const PackFile>(std::move(bytes), indexCheck, *root);
}

PackFile::PackFile(MappedFile bytes, IndexCheck indexCheck, const index::Index& root)
    : m_bytes(std::move(bytes)), m_indexCheck(indexCheck), m_index(&root), m_numbering(numberingOf(root)),
      m_checkedBlobs(root.blobs()->size()), m_materials(root.materials()->size()),
      m_programs(std::size_t{root.programs()->size()} * root.targets()->size()) {}

std::uint32_t PackFile::version() const {
    PackHeader header;
    std::memcpy(&header, m_bytes.data.get(), sizeof header);
    return header.version;
}

Result<std::uint32_t> PackFile::targetSlot(Target target) const {
    const auto& targets = *m_index->targets();
    const auto found = std::find(targets.begin(), targets.end(), static_cast<std::uint8_t>(target));
    if (found == targets.end()) {
        return Failure{"the pack was exported without the target " + targetName(target)};
    }
    return static_cast<std::uint32_t>(found - targets.begin());
}

Result<Blob> PackFile::uncheckedBlob(std::uint32_t number) const {
    if (number >= m_checkedBlobs.size()) {
        return damagedBlob(number, "does not exist");
    }
    const index::BlobRecord& record = *m_index->blobs()->Get(number);
    if (!liesWithin(record.offset(), record.size(), m_bytes.size)) {
        return damagedBlob(number, "lies outside the file");
    }
    return Blob{
        {m_bytes.data, m_bytes.data.get() + record.offset()}, static_cast<std::size_t>(record.size()), record.hash()};
}

Status PackFile::checkBlob(std::uint32_t number) const {
    if (number < m_checkedBlobs.size() && m_checkedBlobs[number]) {
        return {};
    }
    const Result<Blob> found = uncheckedBlob(number);
    if (!found) {
        return found.failure();
    }
    if (checksum(found->data.get(), found->size) != found->hash) {
        return damagedBlob(number, "fails its checksum");
    }
    m_checkedBlobs[number] = true;
    return {};
}

Result<Blob> PackFile::blob(std::uint32_t number) const {
    const Status status = checkBlob(number);
    return status ? uncheckedBlob(number) : status.failure();
}

Result<const LoadedMaterial*> PackFile::material(std::string_view name) const {
    const auto& records = *m_index->materials();
    const auto found = std::lower_bound(
        records.begin(), records.end(), name,
        [](const index::Material* record, std::string_view sought) { return view(record->name()) < sought; });
    if (found == records.end() || view(found->name()) != name) {
        return Failure{"the pack has no material " + inQuotes(name)};
    }
    return m_materials[found - records.begin()].get([&] { return loadMaterial(*this, **found); });
}

Result<const index::Program*> PackFile::programRecord(std::uint32_t number) const {
    if (number >= m_index->programs()->size()) {
        return Failure{"the pack has no program " + std::to_string(number)};
    }
    const index::Program* const record = m_index->programs()->Get(number);
    if (!isSound(*record)) {
        return damaged("program " + std::to_string(number) + " reaches outside the index");
    }
    return record;
}

Result<const Program*> PackFile::program(ProgramHandle handle) const {
    const Result<std::uint32_t> slot = targetSlot(handle.target);
    const std::size_t count = m_index->programs()->size();
    if (!slot || handle.number >= count) {
        return slot ? programRecord(handle.number).failure() : slot.failure();
    }
    return m_programs[*slot * count + handle.number].get([&] {
        const Result<const index::Program*> record = programRecord(handle.number);
        return record ? program(**record, handle.target) : record.failure();
    });
}

Result<Program> PackFile::program(const index::Program& record, Target target) const {
    const Result<std::uint32_t> found = targetSlot(target);
    if (!found) {
        return found.failure();
    }
    const std::uint32_t slot = *found;
    if (slot >= record.vertexBlobs()->size() || slot >= record.fragmentBlobs()->size()) {
        return damaged("a program lacks a target");
    }
    if (!hasKnownReflection(record)) {
        return damaged("a program has a resource or a vertex input of an unknown kind");
    }
    if (record.fragmentBlobs()->Get(slot) == noBlob) {
        return Failure{"this program cannot be written for the target " + targetName(target)};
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
