// The checked bytes of a pack: its index, and its blobs by number.
#pragma once

#include "mapped_file.h"
#include "pack_index_generated.h"

#include <nacre/shading.h>

#include <atomic>

namespace nacre {

class PackFile {
public:
    static Result<std::shared_ptr<const PackFile>> check(MappedFile bytes);

    PackFile(MappedFile bytes, const index::Index& root)
        : m_bytes(std::move(bytes)), m_index(&root), m_verified(root.blobs()->size()) {}

    const index::Index& index() const { return *m_index; }
    std::size_t size() const { return m_bytes.size; }
    std::uint32_t version() const;

    Result<Blob> blob(std::uint32_t number) const;
    Result<Program> program(const index::Program& record, Target target) const;

private:
    MappedFile m_bytes;
    const index::Index* m_index;
    mutable std::vector<std::atomic<bool>> m_verified;
};

Failure damaged(const std::string& what);

inline std::string_view view(const flatbuffers::String* text) {
    return {text->c_str(), text->size()};
}

inline std::string inQuotes(std::string_view name) {
    return '"' + std::string(name) + '"';
}

/// The record called `name` in a list of the index; the first, if `name` is empty.
template <typename Record>
Result<const Record*> findNamed(const flatbuffers::Vector<flatbuffers::Offset<Record>>& records, std::string_view name,
                                const std::string& kind) {
    std::string held;
    for (const Record* record : records) {
        if (name.empty() || view(record->name()) == name) {
            return record;
        }
        held += (held.empty() ? "; it has " : ", ") + inQuotes(view(record->name()));
    }
    return Failure{"the pack has no " + kind + (name.empty() ? "" : ' ' + inQuotes(name)) + held};
}

} // namespace nacre
