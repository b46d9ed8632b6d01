// A flow map that is open for painting, and how it stands to its file.
#pragma once

#include "core/base/diagnostic.h"
#include "core/flow/flow_map.h"

namespace nacre {

class PaintedMap {
public:
    /// Reads the file. Throws Error.
    explicit PaintedMap(Path file);

    const Path& file() const { return m_file; }
    FlowMap& map() { return m_map; }

    bool isModified() const { return m_map != m_saved; }
    /// Whether something else has written or removed the file since it was read or saved here.
    bool changedOnDisk() const;
    /// Throws Error.
    void save();

private:
    Path m_file;
    std::filesystem::file_time_type m_written;
    FlowMap m_map;
    FlowMap m_saved;
};

} // namespace nacre
