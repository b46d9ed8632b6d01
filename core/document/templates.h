// The materials that a new one can start from: those of resources/templates, and a project's own.
#pragma once

#include "core/material/material.h"

namespace nacre {

struct MaterialTemplate {
    std::string label;
    std::string help;
    Path file; ///< In the templates' folder. A built-in template's does not exist.
    Material material;
};

/// Hidden, so that what it holds is neither counted nor exported.
Path templateFolderOf(const Path& projectFolder);

/// The built-in ones first. One that cannot be read is left out, with an entry in `problems`.
std::vector<MaterialTemplate> loadTemplates(const Path& projectFolder, Diagnostics& problems);

} // namespace nacre
