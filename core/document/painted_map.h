// A flow map that is open for painting, and how it stands to its file.
#pragma once

#include "core/document/unsaved_work.h"

#include <future>

namespace nacre {

class PaintedMap {
public:
    /// Reads the file. Throws Error.
    explicit PaintedMap(Path file);
    /// The map that `strokes` were painted over, without them. A map at rest stands in if that is gone.
    explicit PaintedMap(const UnsavedStrokes& strokes);

    const Path& file() const { return m_file; }
    FlowMap& map() { return m_map; }

    bool isModified() const { return m_map != m_saved; }
    UnsavedStrokes unsavedStrokes() const;
    void discardStrokes() { m_map = m_saved; }
    /// Whether something else has written or removed the file since it was read or saved here.
    bool changedOnDisk() const;

    /// Writes the map as it is now on another thread, which calls `done` whether or not that worked.
    void beginSaving(std::function<void()> done);
    bool saving() const { return m_writing.valid(); }
    /// Waits for that. Throws Error.
    void finishSaving();

private:
    Path m_file;
    FileStamp m_stamp;
    FlowMap m_map;
    FlowMap m_saved;
    std::future<std::pair<FlowMap, FileStamp>> m_writing;
};

} // namespace nacre
