// The command line's end of the live link: exports again whenever a file of the project changes.
#pragma once

#include "core/pack/export.h"

namespace nacre {

/// Calls `exportOnce` on the project at `path`, and again after each change to what it was made from, until
/// `options.cancel` is set. An Error goes to `failed`, except that it is thrown if `path` is no project to begin with.
///
/// Changes are found by comparing the stamps of files, which also works on network drives, and whichever way an editor
/// saves.
void exportOnEachChange(const Path& path, const ExportOptions& options,
                        const std::function<ExportReport(Project)>& exportOnce,
                        const std::function<void(const Diagnostic&)>& failed);

} // namespace nacre
