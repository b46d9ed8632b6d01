// Proves that reading a part of the index stays inside it. Nearly all of an index is materials and programs, so each of
// those is proved on its first use, and opening a large pack stays quick.
#pragma once

#include "pack_index_generated.h"

namespace nacre {

class IndexCheck {
public:
    IndexCheck(const std::uint8_t* start, std::size_t size) : m_start(start), m_size(size) {}

    /// Null unless all is sound but the programs and the materials, and of those the lists and the materials' names.
    const index::Index* outline() const;

    /// For a material or a program of the outline's lists.
    template <typename Record>
    bool isSound(const Record& record) const {
        flatbuffers::Verifier check = verifier();
        return record.Verify(check);
    }

private:
    flatbuffers::Verifier verifier() const;

    const std::uint8_t* m_start;
    std::size_t m_size;
};

} // namespace nacre
