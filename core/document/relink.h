// Finds a project's missing textures by name, and points its materials at them.
#pragma once

#include "core/document/document.h"

namespace nacre {

struct MissingTexture {
    Path file;
    std::vector<Path> materials;  ///< Those that name it.
    std::vector<Path> candidates; ///< Files of its name, in any letter case. The likeliest comes first.
    /// Whether the first is the only one, or shares more of the old folders' names than any other.
    bool isDecided = false;
};

/// Searches `folder` at any depth, which may be slow.
std::vector<MissingTexture> findMissingTextures(const Project& project, const Path& folder);

/// One undo step for all the materials. `moves` gives the new file for each old one.
void relinkTextures(Document& document, const std::map<Path, Path>& moves);

} // namespace nacre
