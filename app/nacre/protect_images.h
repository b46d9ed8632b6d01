// Keeps a picture from being written over an image that it was drawn from.
#pragma once

#include "core/material/project.h"

namespace nacre {

/// Throws Error if `output` is a texture of one of the project's members or of their ancestors.
void protectImages(const Project& project, const Path& output);

} // namespace nacre
