// Finds image files, and groups them into texture sets.
#pragma once

#include "core/interchange/naming_rules.h"

#include <span>

namespace nacre {

struct SetSurvey {
    /// Their names are safe and unique. An image that belongs to no set comes last, as a skipped set of its own.
    std::vector<TextureSet> sets;
    Diagnostics notes; ///< About files and folders that are in none of them.
};

/// `sources` are images, and folders to search. A single image whose name tells nothing is taken as a base colour.
/// Only headers are read, so normal maps may still await their pixels. Throws Error for a folder that cannot be read.
SetSurvey surveyTextureSets(std::span<const Path> sources, const NamingRules& rules = builtInNamingRules());

struct FolderListing {
    std::vector<Path> files;
    std::vector<Path> folders;
};

/// What a folder itself holds, in order, without what is hidden. Throws Error.
FolderListing listEntries(const Path& folder);

} // namespace nacre
