#include "core/pack/pack_stream.h"

#include "core/runtime/pack_format.h"

namespace nacre {

PackStream::PackStream(const Path& file) : m_file(file) {
    appendAligned(bytesOf(std::array{PackHeader{}}));
}

std::uint32_t PackStream::add(const Blob& blob, const PackItem& item) {
    const auto [number, isNew] = m_numbers.emplace(blob.hash, static_cast<std::uint32_t>(m_records.size()));
    if (isNew) {
        m_records.push_back({appendAligned(bytesOf(blob)), blob.size, blob.hash});
        m_itemBytes[item] += blob.size;
    }
    return number->second;
}

const Path& PackStream::finish(ByteView index) {
    const PackHeader header{packMagic, packVersion, 0, appendAligned(index), index.size(), hashBytes(index)};
    m_file.rewriteStart(bytesOf(std::array{header}));
    return m_file.draft();
}

std::uint64_t PackStream::commit() {
    m_file.commit();
    return m_size;
}

std::uint64_t PackStream::appendAligned(ByteView bytes) {
    const Bytes padding((packAlignment - m_size % packAlignment) % packAlignment);
    m_file.append(padding);
    m_file.append(bytes);
    m_size += padding.size() + bytes.size();
    return m_size - bytes.size();
}

} // namespace nacre
