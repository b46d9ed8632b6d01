// Which material is on each part of a model, as a .nmodel file holds it. Bad files throw Error.
#pragma once

#include "core/base/diagnostic.h"

#include <map>
#include <span>

namespace nacre {

inline constexpr std::string_view assignmentExtension = ".nmodel";

/// Its paths are absolute.
struct Assignment {
    Path file;
    Path model;
    std::map<std::string, Path> materials; ///< By the part's name.

    /// One for each of Model::partNames. Empty for a part that has none.
    std::vector<Path> materialsOn(std::span<const std::string> partNames) const;

    bool operator==(const Assignment&) const = default;
};

bool isAssignmentFile(const Path& path);

Assignment loadAssignment(const Path& file);
/// Atomic.
void saveAssignment(const Assignment& assignment);

enum class Search { FolderAlone, AtAnyDepth };

/// In the order of their paths. Those that cannot be read go to `problems`. Hidden files and folders are passed over.
std::vector<Assignment> findAssignments(const Path& folder, Search search, Diagnostics& problems);

/// The one among `known` that is for `model`. Failing that, one of its name whose own model has gone, or else an empty
/// one under a free name in `folder`.
Assignment assignmentFor(const Path& model, std::span<const Assignment> known, const Path& folder);

/// Saves that the imported `materials` are on the model's parts, both by slot. A part that has one already keeps it,
/// and parts that the model no longer has are dropped. Returns the file.
Path assignImported(Assignment assignment, std::span<const std::string> partNames, std::span<const Path> materials);

} // namespace nacre
