// Finds what would ship, but should not: surfaces that no real material has, and images that are named wrongly.
#pragma once

#include "core/material/project.h"
#include "core/review/image_samples.h"

namespace nacre {

struct Review {
    Diagnostics problems;
    bool isWhole = true; ///< If not, images were left unread, and the next review goes on with them.
};

/// As the project's `checks` ask. What an instance merely shares with its parent is said of the parent alone.
Review reviewProject(const Project& project, ImageSamples& samples, Patience patience = {});

} // namespace nacre
