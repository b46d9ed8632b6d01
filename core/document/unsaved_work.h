// Edits and strokes that are not in their files yet, and the recovery file that keeps them through a kill.
#pragma once

#include "core/document/disk.h"
#include "core/flow/flow_map.h"

namespace nacre {

struct UnsavedStrokes {
    Path file;       ///< The flow map's.
    FileStamp stamp; ///< Of the file that was painted over.
    glm::ivec2 size{0};
    FlowTiles tiles; ///< Those that differ from the file's.
};

struct UnsavedMaterial {
    Path file;
    SharedMaterial saved; ///< What the edits began from. Null if the file was gone or unreadable.
    SharedMaterial edited;
    std::vector<UnsavedStrokes> strokes;
};

/// Atomic. Both throw Error.
void saveUnsavedWork(const std::vector<UnsavedMaterial>& work, const Path& file);
std::vector<UnsavedMaterial> loadUnsavedWork(const Path& file);

} // namespace nacre
