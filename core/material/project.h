// A folder of materials with its settings and definitions, as a value that is cheap to copy to another thread.
#pragma once

#include "core/base/path_map.h"
#include "core/material/material.h"
#include "core/material/project_settings.h"

#include <set>

namespace nacre {

struct Project {
    Path folder; ///< Absolute, like all the paths here.
    ProjectSettings settings;
    std::shared_ptr<const Schema> schema = Schema::builtIn();
    Diagnostics problems; ///< With the settings and definitions.

    std::set<Path> members; ///< The materials to show, count and export.
    /// The members and their ancestors: each as it stands in its file, or why it could not be read.
    PathMap<std::variant<std::shared_ptr<const Material>, Diagnostic>> files;
    Diagnostics leftOut; ///< Warnings of materials that seem to be in the folder, and are no members.

    /// The path in the project without its extension.
    std::string nameOf(const Path& file) const;

    /// All that are not about one material.
    Diagnostics ownProblems() const;

    /// And the settings. If those cannot be read, it throws Error and they stay as they were.
    void readDefinitions();
    /// Reads `file` and its ancestors, where they are not read yet.
    void read(const Path& file);
    /// Makes `material` a member, or replaces the one at `file`.
    void put(const Path& file, Material material);
    void forget(const Path& file);

    /// `file` and its ancestors, as far as they can be followed.
    std::vector<Path> ancestry(const Path& file) const;
    /// The same project with just these members.
    Project only(const std::vector<Path>& chosen) const;

    /// The following throw Error for a file that could not be read, and for parents that loop or nest too deep.
    const Material& own(const Path& file) const;
    /// The ancestry, where it is whole.
    std::vector<Path> lineage(const Path& file) const;
    /// What `file` inherits: its parent resolved, or an empty material.
    Material inherited(const Path& file) const;
    Material resolved(const Path& file) const;
};

/// The folder of the nearest nacre.json above `file`, or else its own.
Path projectFolderOf(const Path& file);

/// `path` is a folder, or one material, which is then the only member. Throws Error if it is neither.
Project loadProject(const Path& path);

} // namespace nacre
