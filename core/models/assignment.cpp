#include "core/models/assignment.h"

#include "core/base/files.h"
#include "core/material/input_json.h"
#include "core/material/material_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace nacre {
namespace {

namespace fs = std::filesystem;

bool isPresent(const Path& path) {
    std::error_code absent;
    return fs::exists(path, absent);
}

std::set<Path> findFiles(const Path& folder, Search search) {
    std::set<Path> files;
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure), end;
         entry != end; entry.increment(failure)) {
        const bool isHidden = toUtf8(entry->path().filename()).starts_with('.');
        if (isHidden || search == Search::FolderAlone) {
            entry.disable_recursion_pending();
        }
        if (!isHidden && isAssignmentFile(entry->path()) && !entry->is_directory(failure)) {
            files.insert(entry->path());
        }
    }
    return files;
}

} // namespace

std::vector<Path> Assignment::materialsOn(std::span<const std::string> partNames) const {
    std::vector<Path> found;
    found.reserve(partNames.size());
    for (const std::string& name : partNames) {
        const auto material = materials.find(name);
        found.push_back(material == materials.end() ? Path() : material->second);
    }
    return found;
}

bool isAssignmentFile(const Path& path) {
    return lowerCaseExtension(path) == assignmentExtension;
}

Assignment loadAssignment(const Path& file) {
    const Json json = parseJson(textOf(readFile(file)), file);
    const JsonCursor root(json, file);
    checkFormatVersion(root);
    root.allowOnly({"nacre", "model", "parts"});
    const Path folder = absolutePath(file).parent_path();
    Assignment assignment{absolutePath(file), readPath(root["model"], folder)};
    for (const auto& [part, material] : root["parts"].members()) {
        if (part.empty()) {
            material.fail("a part's name is empty");
        }
        assignment.materials.emplace(part, readPath(material, folder));
    }
    return assignment;
}

void saveAssignment(const Assignment& assignment) {
    const Path folder = assignment.file.parent_path();
    requireNameable(assignment.model, folder);
    OrderedJson json{{"nacre", fileFormatVersion},
                     {"model", relativePath(assignment.model, folder)},
                     {"parts", OrderedJson::object()}};
    for (const auto& [part, material] : assignment.materials) {
        requireNameable(material, folder);
        json["parts"][part] = relativePath(material, folder);
    }
    writeFile(assignment.file, bytesOf(formatJson(json, 2)));
}

std::vector<Assignment> findAssignments(const Path& folder, Search search, Diagnostics& problems) {
    std::vector<Assignment> found;
    for (const Path& file : findFiles(folder, search)) {
        try {
            found.push_back(loadAssignment(file));
        } catch (const Error& error) {
            problems.push_back(error.diagnostic());
        }
    }
    return found;
}

Assignment assignmentFor(const Path& model, std::span<const Assignment> known, const Path& folder) {
    if (const auto own = std::ranges::find(known, model, &Assignment::model); own != known.end()) {
        return *own;
    }
    const auto lost = std::ranges::find_if(
        known, [&](const Assignment& other) { return other.model.stem() == model.stem() && !isPresent(other.model); });
    if (lost != known.end()) {
        return {lost->file, model, lost->materials};
    }
    return {freePath(folder / model.stem(), assignmentExtension), model};
}

Path assignImported(Assignment assignment, std::span<const std::string> partNames, std::span<const Path> materials) {
    const std::vector<Path> before = assignment.materialsOn(partNames);
    assignment.materials.clear();
    for (std::size_t slot = 0; slot < std::min(partNames.size(), materials.size()); ++slot) {
        if (!partNames[slot].empty()) {
            assignment.materials[partNames[slot]] = isPresent(before[slot]) ? before[slot] : materials[slot];
        }
    }
    if (!isPresent(assignment.file) || loadAssignment(assignment.file) != assignment) {
        saveAssignment(assignment);
    }
    return assignment.file;
}

} // namespace nacre
