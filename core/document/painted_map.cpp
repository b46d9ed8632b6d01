#include "core/document/painted_map.h"

#include "core/flow/flow_file.h"

namespace nacre {
namespace {

std::filesystem::file_time_type lastWritten(const Path& file) {
    std::error_code absent;
    return std::filesystem::last_write_time(file, absent);
}

} // namespace

PaintedMap::PaintedMap(Path file)
    : m_file(std::move(file)), m_written(lastWritten(m_file)), m_map(loadFlowMap(m_file)), m_saved(m_map) {}

bool PaintedMap::changedOnDisk() const {
    return lastWritten(m_file) != m_written;
}

void PaintedMap::save() {
    saveFlowMap(m_map, m_file);
    m_saved = m_map;
    m_written = lastWritten(m_file);
}

} // namespace nacre
