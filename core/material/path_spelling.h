// Finds the files that Windows and macOS would find: their file systems ignore letter case, and how an accent is
// stored.
#pragma once

#include "core/base/diagnostic.h"

namespace nacre {

/// Equal for paths that differ only in those ways.
std::string folded(const Path& path);

/// `path`, which is absolute, as it is spelled on disk. One that exists, or that fits nothing, stays as it is. Throws
/// Error if it fits several.
Path spelledAsOnDisk(const Path& path);

} // namespace nacre
