// Lists what a folder holds.
#pragma once

#include "core/base/diagnostic.h"

#include <limits>

namespace nacre {

struct FolderContents {
    std::vector<Path> folders; ///< The folder itself comes first, and each comes before those that lie deeper.
    std::vector<Path> files;
    std::vector<Path> linkedFolders;
    Diagnostics failures; ///< Of the folders that could not be read.
};

/// At any depth, but not behind links to folders. What is hidden is passed over: it holds version control, and macOS's
/// "._" twins. The search ends once it has found `mostEntries` files and folders.
FolderContents listFolder(const Path& folder, std::size_t mostEntries = std::numeric_limits<std::size_t>::max());

} // namespace nacre
