#include "core/material/project.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/material/material_file.h"
#include "core/material/subgraph.h"

#include <fmt/format.h>

namespace nacre {
namespace {

namespace fs = std::filesystem;
using Entry = decltype(Project::files)::mapped_type;

constexpr std::size_t mostAncestors = 32;

Entry readEntry(const Path& file) {
    try {
        return std::make_shared<const Material>(loadMaterial(file));
    } catch (const Error& error) {
        return error.diagnostic();
    }
}

std::optional<Path> parentIn(const Entry& entry) {
    const auto* material = std::get_if<std::shared_ptr<const Material>>(&entry);
    return material == nullptr ? std::nullopt : (*material)->parent;
}

bool isMaterialFile(const Path& file) {
    return lowerCaseExtension(file) == materialExtension;
}

/// Such links are not followed, since one may lead to a vast library of textures with other people's materials. One
/// through which the project finds a parent is meant as a library.
Diagnostics warningsOfLinks(std::vector<Path> linkedFolders, const Project& project) {
    constexpr std::size_t mostEntriesBehindLink = 1000;
    std::ranges::sort(linkedFolders);
    Diagnostics warnings;
    for (const Path& link : linkedFolders) {
        const auto isBehind = [&](const auto& entry) {
            return !project.members.contains(entry.first) && leadsInto(entry.first, link);
        };
        if (!leadsInto(link, project.folder) &&
            std::ranges::any_of(listFolder(link, mostEntriesBehindLink).files, isMaterialFile) &&
            std::ranges::none_of(project.files, isBehind)) {
            warnings.push_back({Severity::Warning,
                                link,
                                {},
                                "is a link to a folder, so its materials are left out: make instances of them, or move "
                                "them into the project"});
        }
    }
    return warnings;
}

} // namespace

std::string Project::nameOf(const Path& file) const {
    return toUtf8(file.lexically_proximate(folder).replace_extension());
}

Diagnostics Project::ownProblems() const {
    Diagnostics all = problems;
    appendNew(all, leftOut);
    return all;
}

void Project::readDefinitions() {
    problems.clear();
    schema = loadSchema(folder, problems);
    const Path nearest = projectFolderOf(folder / settingsFileName) / settingsFileName;
    if (nearest.parent_path() != folder) {
        problems.push_back({Severity::Warning,
                            folder,
                            {},
                            fmt::format("is taken as a project of its own, without the settings of {}: choose that "
                                        "file's folder, or give this one a {} too",
                                        toUtf8(nearest), settingsFileName)});
    }
    const Path file = folder / settingsFileName;
    settings = isTaken(file) ? loadProjectSettings(file, *schema, problems) : ProjectSettings();
}

void Project::read(const Path& file) {
    for (std::optional<Path> next = file; next && !files.contains(*next);) {
        next = parentIn(files.emplace(*next, readEntry(*next)).first->second);
    }
}

void Project::put(const Path& file, Material material) {
    const std::optional<Path> parent = material.parent;
    members.insert(file);
    files.insert_or_assign(file, std::make_shared<const Material>(std::move(material)));
    if (parent) {
        read(*parent);
    }
}

void Project::forget(const Path& file) {
    members.erase(file);
    files.erase(file);
}

std::vector<Path> Project::ancestry(const Path& file) const {
    std::vector<Path> chain;
    for (std::optional<Path> next = file; next && chain.size() <= mostAncestors + 1; next = parentIn(files.at(*next))) {
        const bool loops = std::ranges::count(chain, *next) > 0;
        chain.push_back(*next);
        if (loops) {
            break;
        }
    }
    return chain;
}

Project Project::only(const std::vector<Path>& chosen) const {
    Project part{folder, settings, schema, problems, {chosen.begin(), chosen.end()}};
    // An empty path stands for the default material.
    part.members.erase(Path());
    for (const Path& member : part.members) {
        for (const Path& link : ancestry(member)) {
            part.files.emplace(link, files.at(link));
        }
    }
    return part;
}

const Material& Project::own(const Path& file) const {
    const Entry& entry = files.at(file);
    if (const auto* failure = std::get_if<Diagnostic>(&entry)) {
        throw Error(*failure);
    }
    return *std::get<std::shared_ptr<const Material>>(entry);
}

std::vector<Path> Project::lineage(const Path& file) const {
    std::vector<Path> chain = ancestry(file);
    const auto fail = [&](std::string message) {
        throw Error({Severity::Error, file, "parent", std::move(message)});
    };
    if (const auto* failure = std::get_if<Diagnostic>(&files.at(chain.back()))) {
        if (chain.size() == 1) {
            throw Error(*failure);
        }
        fail(describe(*failure));
    }
    if (std::ranges::count(chain, chain.back()) > 1) {
        std::vector<std::string> names;
        std::ranges::transform(chain, std::back_inserter(names), [&](const Path& link) { return nameOf(link); });
        fail(fmt::format("the parents form a cycle: {}", fmt::join(names, " -> ")));
    }
    if (chain.size() > mostAncestors + 1) {
        fail(fmt::format("there are more than {} levels of parents", mostAncestors));
    }
    return chain;
}

Material Project::inherited(const Path& file) const {
    const std::vector<Path> chain = lineage(file);
    Material material;
    for (std::size_t index = chain.size() - 1; index > 0; --index) {
        material = inherit(std::move(material), own(chain[index]));
    }
    return material;
}

Material Project::resolved(const Path& file) const {
    return inherit(inherited(file), own(file));
}

Path projectFolderOf(const Path& file) {
    std::error_code absent;
    for (Path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::exists(folder / settingsFileName, absent)) {
            return folder;
        }
    }
    return file.parent_path();
}

Project loadProject(const Path& path) {
    const Path root = absolutePath(path);
    std::error_code error;
    const bool isFolder = fs::is_directory(root, error);
    if (error) {
        throw Error(path, "cannot be read: " + error.message());
    }
    if (!isFolder && !isMaterialFile(root)) {
        throw Error(path, "is neither a .nmat file nor a project folder");
    }

    Project project;
    project.folder = isFolder ? root : projectFolderOf(root);
    project.readDefinitions();

    const FolderContents contents = isFolder ? listFolder(root) : FolderContents{.files = {root}};
    if (!contents.failures.empty()) {
        throw Error(contents.failures.front());
    }
    std::vector<Path> members;
    std::ranges::copy_if(contents.files, std::back_inserter(members), isMaterialFile);
    std::vector<Entry> entries(members.size());
    parallelFor(members.size(), [&](std::size_t index) { entries[index] = readEntry(members[index]); });
    for (std::size_t index = 0; index < members.size(); ++index) {
        project.members.insert(members[index]);
        project.files.emplace(members[index], entries[index]);
    }
    for (const Entry& entry : entries) {
        if (const std::optional<Path> parent = parentIn(entry)) {
            project.read(*parent);
        }
    }
    project.leftOut = warningsOfLinks(contents.linkedFolders, project);
    return project;
}

} // namespace nacre
