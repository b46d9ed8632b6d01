// Finds a project's missing textures by name, and points its materials at them.
#pragma once

#include "core/document/document.h"

namespace nacre {

struct MissingTexture {
    Path file;
    std::vector<Path> users;      ///< The files that name it: materials, subgraphs and templates.
    std::vector<Path> candidates; ///< Files of its name, in any letter case. The likeliest comes first.
    /// Whether the first is the only one, or shares more of the old folders' names than any other.
    bool isDecided = false;
};

/// Searches `folder` at any depth, which may be slow.
std::vector<MissingTexture> findMissingTextures(const Project& project, const Path& folder);

/// `moves` gives the new file for each old one. It is one undo step for all the materials. Subgraphs and templates have
/// no history, and are saved at once. Throws Error if one cannot be.
void relinkTextures(Document& document, const std::map<Path, Path>& moves);

} // namespace nacre
