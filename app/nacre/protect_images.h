// Keeps a picture from being written over an image that it was drawn from.
#pragma once

#include "core/material/project.h"

namespace nacre {

/// Throws Error if `output` is `image`. `role` is such as "the environment".
void protectImage(const Path& image, const std::string& role, const Path& output);

/// The same for the environment, and the textures of the project's members, their ancestors and its nodes.
void protectImages(const Project& project, const std::string& environment, const Path& output);

} // namespace nacre
