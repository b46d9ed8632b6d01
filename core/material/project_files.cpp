#include "core/material/project_files.h"

#include "core/base/files.h"
#include "core/base/paths.h"

#include <fmt/format.h>

namespace nacre {

std::set<Path> sourceFilesOf(const Project& project) {
    std::set<Path> files;
    for (const auto& [file, content] : project.files) {
        files.insert(file);
    }
    files.insert(project.folder / settingsFileName);
    std::error_code absent;
    for (const DefinitionKind kind : {DefinitionKind::Feature, DefinitionKind::Node}) {
        const Path folder = project.folder / "shaders" / definitionFolders[kind];
        for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
            if (entry.path().extension() == ".json" || entry.path().extension() == ".glsl") {
                files.insert(entry.path());
            }
        }
    }
    std::erase_if(files, [&](const Path& file) { return !std::filesystem::exists(file, absent); });
    return files;
}

Diagnostics outsideFiles(const std::set<Path>& files, const Project& project) {
    Diagnostics warnings;
    // Following a path's links asks the system about each of its parts, so that is done once for a run of neighbours.
    Path folder;
    bool isFolderInside = false;
    for (const Path& file : files) {
        if (Path own = file.parent_path(); own.native() != folder.native()) {
            folder = std::move(own);
            isFolderInside = leadsInto(folder, project.folder);
        }
        std::error_code absent;
        if ((isFolderInside && std::filesystem::is_regular_file(std::filesystem::symlink_status(file, absent))) ||
            leadsInto(file, project.folder)) {
            continue;
        }
        const Path real = realPath(file);
        const std::string where = real == file ? "lies" : fmt::format("leads to {}, which is", toUtf8(real));
        warnings.push_back({Severity::Warning, file, {}, where + " outside the project, and the export takes it in"});
    }
    return warnings;
}

} // namespace nacre
