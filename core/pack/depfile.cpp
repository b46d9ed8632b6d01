#include "core/pack/depfile.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/pack/export_files.h"

#include <fmt/format.h>

namespace nacre {
namespace {

namespace fs = std::filesystem;

std::string escaped(const Path& path) {
    std::string text;
    for (const char letter : toUtf8(path)) {
        if (letter == '\n' || letter == '\r') {
            throw Error(path, "a depfile cannot name a path with a line break");
        }
        text += letter == '$' ? "$" : letter == ' ' || letter == '#' ? "\\" : "";
        text += letter;
    }
    return text;
}

} // namespace

std::set<Path> exportInputs(const Project& project, const Path& path, const ExportOptions& options,
                            const ExportReport& report) {
    std::set<Path> inputs = filesTakenIn(project, options, report);
    inputs.insert(project.folder / "shaders");
    for (const DefinitionKind kind : {DefinitionKind::Feature, DefinitionKind::Node}) {
        inputs.insert(project.folder / "shaders" / definitionFolders[kind]);
    }
    if (absolutePath(path) == project.folder) {
        inputs.insert(project.folder);
        for (const Path& member : project.members) {
            for (Path folder = member.parent_path(); folder != project.folder; folder = folder.parent_path()) {
                inputs.insert(folder);
            }
        }
    }
    // A missing input would count as changed at every build.
    std::error_code absent;
    std::erase_if(inputs, [&](const Path& input) { return !fs::exists(input, absent); });
    return inputs;
}

void writeDepfile(const Path& depfile, const Path& pack, std::set<Path> inputs) {
    const auto isTheDepfile = [&](const Path& file) {
        return isSameFile(file, depfile);
    };
    if (isTheDepfile(pack) || std::ranges::any_of(inputs, isTheDepfile)) {
        throw Error(depfile, "cannot be the depfile: it is the pack, or one of its inputs");
    }
    // Writing these two changes their folders.
    inputs.erase(absolutePath(pack).parent_path());
    inputs.erase(absolutePath(depfile).parent_path());
    std::string rule = escaped(pack) + ':';
    // With an empty rule of its own, an input that is deleted does not stop Make.
    std::string emptyRules;
    for (const Path& input : inputs) {
        rule += fmt::format(" \\\n  {}", escaped(input));
        emptyRules += fmt::format("{}:\n", escaped(input));
    }
    writeFile(depfile, bytesOf(rule + '\n' + emptyRules));
}

} // namespace nacre
