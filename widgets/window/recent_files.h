// The projects and materials that were opened last, remembered between starts.
#pragma once

#include "core/base/diagnostic.h"

namespace nacre {

/// The latest first. They may have gone since.
std::vector<Path> recentFiles();
void rememberRecentFile(const Path& path);
void forgetRecentFiles();

} // namespace nacre
