#include "index_check.h"

#include <algorithm>

namespace nacre {
namespace {

using flatbuffers::Table;
using flatbuffers::Verifier;
using flatbuffers::voffset_t;
using index::Index;

template <typename Returned, typename... Fields>
constexpr std::size_t fieldCount(Returned (*)(flatbuffers::FlatBufferBuilder&, Fields...)) {
    return sizeof...(Fields);
}

static_assert(fieldCount(index::CreateIndex) == 14, "Check the new field of Index in this file too.");

/// The generated classes hide their base.
template <typename Record>
const Table& asTable(const Record* record) {
    return *reinterpret_cast<const Table*>(record);
}

/// After this the fields' accessors may be called, though not yet their results.
bool hasSoundFields(const Table& root, Verifier& check) {
    const auto isPresent = [&](voffset_t field) {
        return root.VerifyOffsetRequired(check, field);
    };
    const auto isAbsentOrPresent = [&](voffset_t field) {
        return root.VerifyOffset(check, field);
    };
    const auto isNumber = [&](voffset_t field) {
        return root.VerifyField<std::uint32_t>(check, field, sizeof(std::uint32_t));
    };
    const auto all = [](std::initializer_list<voffset_t> fields, const auto& test) {
        return std::all_of(fields.begin(), fields.end(), test);
    };
    return root.VerifyTableStart(check) &&
           all({Index::VT_BLOBS, Index::VT_TARGETS, Index::VT_PASSES, Index::VT_KEYWORDS, Index::VT_PROGRAMS,
                Index::VT_MATERIALS, Index::VT_VIEWERPROGRAMS, Index::VT_ENVIRONMENTS, Index::VT_MESHES},
               isPresent) &&
           all({Index::VT_TIERS, Index::VT_PROBES, Index::VT_MODELS}, isAbsentOrPresent) &&
           all({Index::VT_PIPELINECOUNT, Index::VT_DFGBLOB}, isNumber);
}

/// The verifier looks only at the alignment of a list's length.
bool hasSoundBlobs(const Index& root, const Verifier& check) {
    return check.VerifyVector(root.blobs()) &&
           (root.blobs()->size() == 0 ||
            reinterpret_cast<std::uintptr_t>(root.blobs()->Data()) % alignof(index::BlobRecord) == 0);
}

bool hasSoundNames(const Index& root, Verifier& check) {
    return std::all_of(root.materials()->begin(), root.materials()->end(), [&](const index::Material* material) {
        const Table& table = asTable(material);
        return table.VerifyTableStart(check) && table.VerifyOffsetRequired(check, index::Material::VT_NAME) &&
               check.VerifyString(material->name()) && check.EndTable();
    });
}

} // namespace

Verifier IndexCheck::verifier() const {
    constexpr flatbuffers::uoffset_t deepestTable = 8;
    return {m_start, m_size, deepestTable, static_cast<flatbuffers::uoffset_t>(m_size)};
}

const Index* IndexCheck::outline() const {
    Verifier check = verifier();
    if (check.VerifyOffset(0) == 0) {
        return nullptr;
    }
    const Index& root = *index::GetIndex(m_start);
    const auto tables = [&](const auto* list) {
        return check.VerifyVector(list) && check.VerifyVectorOfTables(list);
    };
    const auto strings = [&](const auto* list) {
        return check.VerifyVector(list) && check.VerifyVectorOfStrings(list);
    };
    const bool isWhole = hasSoundFields(asTable(&root), check) && hasSoundBlobs(root, check) &&
                         check.VerifyVector(root.targets()) && check.VerifyVector(root.programs()) &&
                         check.VerifyVector(root.materials()) && hasSoundNames(root, check) && tables(root.passes()) &&
                         tables(root.viewerPrograms()) && tables(root.environments()) && tables(root.meshes()) &&
                         tables(root.models()) && strings(root.keywords()) && strings(root.tiers()) &&
                         check.VerifyTable(root.probes());
    return isWhole ? &root : nullptr;
}

} // namespace nacre
