// The checked bytes of a pack: its index, and its blobs, materials and programs by number.
#pragma once

#include "index_check.h"
#include "loaded_material.h"
#include "made_once.h"
#include "mapped_file.h"

#include <nacre/pack.h>

namespace nacre {

/// The most switches or keywords that a mask holds.
inline constexpr std::uint32_t maskBits = 31;

class PackFile {
public:
    static Result<std::shared_ptr<const PackFile>> check(MappedFile bytes);

    PackFile(MappedFile bytes, IndexCheck indexCheck, const index::Index& root);

    /// Of its materials only the names may be read, and of its programs nothing, before `isSound` has passed them.
    const index::Index& index() const { return *m_index; }
    template <typename Record>
    bool isSound(const Record& record) const {
        return m_indexCheck.isSound(record);
    }

    std::size_t size() const { return m_bytes.size; }
    std::uint32_t version() const;
    /// As in PipelineKey.
    std::uint64_t numbering() const { return m_numbering; }
    Result<std::uint32_t> targetSlot(Target target) const;

    /// It lies inside the file, but must not be handed out before `checkBlob`.
    Result<Blob> uncheckedBlob(std::uint32_t number) const;
    Status checkBlob(std::uint32_t number) const;
    Result<Blob> blob(std::uint32_t number) const;

    Result<const LoadedMaterial*> material(std::string_view name) const;
    Result<const index::Program*> programRecord(std::uint32_t number) const;
    Result<const Program*> program(ProgramHandle handle) const;
    Result<Program> program(const index::Program& record, Target target) const;

private:
    MappedFile m_bytes;
    IndexCheck m_indexCheck;
    const index::Index* m_index;
    std::uint64_t m_numbering;
    mutable std::vector<std::atomic<bool>> m_checkedBlobs;
    std::vector<MadeOnce<LoadedMaterial>> m_materials;
    std::vector<MadeOnce<Program>> m_programs; ///< By target slot, then by number.
};

/// XXH3, 64 bits.
std::uint64_t checksum(const void* bytes, std::size_t size, std::uint64_t seed = 0);
Failure damaged(const std::string& what);

inline std::string_view view(const flatbuffers::String* text) {
    return {text->c_str(), text->size()};
}

inline std::string inQuotes(std::string_view name) {
    return '"' + std::string(name) + '"';
}

inline Failure aboutFile(const std::filesystem::path& file, const Failure& failure) {
    return {file.u8string() + ": " + failure.message};
}

/// The end of a message about a name that is missing: those that are there.
struct NameList {
    static constexpr std::size_t longest = 2000;

    std::string text;

    void add(std::string_view name) {
        if (text.size() < longest) {
            text += (text.empty() ? "; it has " : ", ") + inQuotes(name);
            text += text.size() < longest ? "" : " ...";
        }
    }
};

/// The record called `name` in a list of the index; the first, if `name` is empty.
template <typename Record>
Result<const Record*> findNamed(const flatbuffers::Vector<flatbuffers::Offset<Record>>& records, std::string_view name,
                                const std::string& kind) {
    NameList held;
    for (const Record* record : records) {
        if (name.empty() || view(record->name()) == name) {
            return record;
        }
        held.add(view(record->name()));
    }
    return Failure{"the pack has no " + kind + (name.empty() ? "" : ' ' + inQuotes(name)) + held.text};
}

template <typename Reader>
Result<Reader> readerOf(const Result<Pack>& pack) {
    if (!pack) {
        return pack.failure();
    }
    return Reader(*pack);
}

/// The instance and the pipeline that a VariantRequest stands for.
Result<std::pair<MaterialInstance, PipelineKey>> splitRequest(const Pack& pack, std::string_view material,
                                                              const VariantRequest& request);

} // namespace nacre
