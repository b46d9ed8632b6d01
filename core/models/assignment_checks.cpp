#include "core/models/assignment_checks.h"

#include "core/base/files.h"
#include "core/material/input_json.h"
#include "core/mesh/model.h"
#include "core/mesh/model_geometry.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {

Diagnostics missingMaterials(const Assignment& assignment, const Project& project) {
    Diagnostics problems;
    for (const auto& [part, material] : assignment.materials) {
        if (!project.members.contains(material)) {
            problems.push_back(
                {Severity::Error, assignment.file, "parts." + part,
                 fmt::format("the project has no material \"{}\"", relativePath(material, project.folder))});
        }
    }
    return problems;
}

Diagnostics mismatchedParts(const Assignment& assignment, std::span<const std::string> partNames) {
    Diagnostics problems;
    std::vector<std::string> bare;
    for (const std::string& part : partNames) {
        if (!part.empty() && !assignment.materials.contains(part)) {
            problems.push_back({Severity::Warning, assignment.file, "parts",
                                fmt::format("the model's part \"{}\" has no material", part)});
            bare.push_back(part);
        }
    }
    for (const auto& [part, material] : assignment.materials) {
        if (std::ranges::count(partNames, part) == 0) {
            problems.push_back({Severity::Warning, assignment.file, "parts." + part, unknownName("part", part, bare)});
        }
    }
    return problems;
}

Diagnostics checkAssignments(const Project& project, ModelCheck check) {
    Diagnostics problems;
    for (const Assignment& assignment : findAssignments(project.folder, Search::AtAnyDepth, problems)) {
        appendNew(problems, missingMaterials(assignment, project));
        try {
            fileSize(assignment.model);
            if (check == ModelCheck::HasTheParts) {
                appendNew(problems, mismatchedParts(assignment, partNamesOf(readModelParts(assignment.model))));
            }
        } catch (const Error& error) {
            problems.push_back({Severity::Warning, assignment.file, "model", describe(error.diagnostic())});
        }
    }
    return problems;
}

} // namespace nacre
