#include "core/pack/depfile.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/models/assignment.h"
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

/// No escape hides these from all of Make, Ninja and CMake. To Make, a closing bracket ends a member of an archive.
bool canBeNamedInRule(const Path& path) {
    const std::string name = toUtf8(path.relative_path());
    return name.find_first_of("%=:;|\\\t") == std::string::npos && !name.ends_with(')');
}

bool holdsSomethingElse(const Path& depfile) {
    const Bytes bytes = isTaken(depfile) ? readFile(depfile) : Bytes();
    const std::string_view firstLine = textOf(bytes).substr(0, textOf(bytes).find('\n'));
    const std::size_t colon = firstLine.rfind(": \\");
    return !bytes.empty() && (colon == std::string_view::npos ||
                              lowerCaseExtension(fromUtf8(firstLine.substr(0, colon))) != packExtension);
}

} // namespace

std::set<Path> exportInputs(const Project& project, const ExportOptions& options, const ExportReport& report) {
    std::set<Path> inputs = filesTakenIn(project, options, report);
    inputs.insert(project.folder / "shaders");
    for (const DefinitionKind kind : {DefinitionKind::Feature, DefinitionKind::Node}) {
        inputs.insert(project.folder / "shaders" / definitionFolders[kind]);
    }
    if (options.packsModels) {
        inputs.insert(project.folder);
        std::set<Path> found = project.members;
        std::ranges::copy_if(report.models, std::inserter(found, found.end()), [&](const Path& file) {
            return isAssignmentFile(file) && isNamedUnder(file, project.folder);
        });
        for (const Path& member : found) {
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
    if (holdsSomethingElse(depfile)) {
        throw Error(depfile, "is not a depfile that an export wrote, so it stays: name another file");
    }
    // An input that is never there has the pack exported at every build, which is slower but never stale.
    if (std::erase_if(inputs, std::not_fn(canBeNamedInRule)) > 0) {
        inputs.insert("nacre-exports-at-every-build");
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
