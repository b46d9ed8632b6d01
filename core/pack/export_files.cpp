#include "core/pack/export_files.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/material/project_files.h"
#include "core/mesh/mesh.h"

namespace nacre {

std::set<Path> namedFiles(const ExportOptions& options) {
    std::set<Path> files;
    for (const std::vector<std::string>* names : {&options.meshes, &options.environments}) {
        for (const std::string& name : *names) {
            files.insert(absolutePath(fromUtf8(name)));
        }
    }
    return files;
}

std::set<Path> filesTakenIn(const Project& project, const ExportOptions& options, const ExportReport& report) {
    std::set<Path> files = sourceFilesOf(project);
    files.insert(report.images.begin(), report.images.end());
    files.insert(report.models.begin(), report.models.end());
    files.merge(namedFiles(options));
    // Such as a built-in mesh's name.
    std::error_code absent;
    std::erase_if(files, [&](const Path& file) { return !std::filesystem::is_regular_file(file, absent); });
    return files;
}

Diagnostics outsideWarnings(const Project& project, const ExportOptions& options, const ExportReport& report) {
    std::set<Path> files = filesTakenIn(project, options, report);
    for (const Path& named : namedFiles(options)) {
        std::erase_if(files, [&](const Path& file) {
            return file == named ||
                   (isModelFile(named) && report.models.contains(file) && leadsInto(file, named.parent_path()));
        });
    }
    return outsideFiles(files, project);
}

} // namespace nacre
