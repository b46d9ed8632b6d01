// For the commands that work on a single material.
#pragma once

#include "core/material/project.h"

namespace nacre {

/// The project whose only member is `file`, which is absolute. Throws Error for a folder.
inline Project loadOneMaterial(const Path& file) {
    Project project = loadProject(file);
    if (!project.members.contains(file)) {
        throw Error(file, "is a folder: name one .nmat in it");
    }
    return project;
}

} // namespace nacre
