#include "core/pack/depfile.h"

#include "core/base/files.h"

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

void addDefinitions(const Path& projectFolder, std::set<Path>& inputs) {
    std::error_code absent;
    inputs.insert(projectFolder / "shaders");
    for (const DefinitionKind kind : {DefinitionKind::Feature, DefinitionKind::Node}) {
        const Path folder = projectFolder / "shaders" / definitionFolders[kind];
        inputs.insert(folder);
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
            if (entry.path().extension() == ".json" || entry.path().extension() == ".glsl") {
                inputs.insert(entry.path());
            }
        }
    }
}

} // namespace

std::set<Path> exportInputs(const Project& project, const Path& path, const ExportOptions& options,
                            const ExportReport& report) {
    std::set<Path> inputs = report.images;
    inputs.insert(report.models.begin(), report.models.end());
    inputs.insert(project.folder / settingsFileName);
    addDefinitions(project.folder, inputs);
    for (const auto& [file, content] : project.files) {
        inputs.insert(file);
    }
    if (absolutePath(path) == project.folder) {
        inputs.insert(project.folder);
        for (const Path& member : project.members) {
            for (Path folder = member.parent_path(); folder != project.folder; folder = folder.parent_path()) {
                inputs.insert(folder);
            }
        }
    }
    for (const std::vector<std::string>* names : {&options.meshes, &options.environments}) {
        for (const std::string& name : *names) {
            inputs.insert(absolutePath(fromUtf8(name)));
        }
    }
    // Such as a built-in mesh's name. A missing input would count as changed at every build.
    std::error_code absent;
    std::erase_if(inputs, [&](const Path& input) { return !fs::exists(input, absent); });
    return inputs;
}

void writeDepfile(const Path& depfile, const Path& pack, std::set<Path> inputs) {
    if (inputs.contains(absolutePath(depfile)) || absolutePath(depfile) == absolutePath(pack)) {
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
