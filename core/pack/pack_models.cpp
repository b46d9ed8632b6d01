#include "core/pack/pack_models.h"

#include "core/base/files.h"
#include "core/mesh/mesh.h"
#include "core/models/assignment_checks.h"

namespace nacre {

PackAssignments::PackAssignments(const Project& project, Diagnostics& problems)
    : m_assignments(findAssignments(project.folder, Search::AtAnyDepth, problems)) {
    for (const Assignment& assignment : m_assignments) {
        appendNew(problems, missingMaterials(assignment, project));
    }
}

Mesh PackAssignments::addMesh(const std::string& nameOrFile, const IsCancelled& isCancelled) {
    const Path given = fromUtf8(nameOrFile);
    const Path file = isAssignmentFile(given) ? loadAssignment(given).model : given;
    if (!isModelFile(file)) {
        return loadMesh(toUtf8(file));
    }
    return (m_packed[absolutePath(file)] = loadModel(file, isCancelled))->mesh;
}

std::vector<PackedModel> PackAssignments::models(const Project& project, Diagnostics& problems) const {
    std::vector<PackedModel> models;
    models.reserve(m_assignments.size());
    for (const Assignment& assignment : m_assignments) {
        PackedModel& model = models.emplace_back(project.nameOf(assignment.file));
        std::vector<std::string> names;
        if (const auto packed = m_packed.find(assignment.model); packed != m_packed.end()) {
            model.mesh = packed->second->mesh.name;
            names = packed->second->partNames;
            appendNew(problems, mismatchedParts(assignment, names));
        } else {
            std::ranges::transform(assignment.materials, std::back_inserter(names),
                                   [](const auto& entry) { return entry.first; });
        }
        std::ranges::transform(names, assignment.materialsOn(names), std::back_inserter(model.parts),
                               [&](const std::string& name, const Path& material) {
                                   return PackedPart{name, material.empty() ? "" : project.nameOf(material)};
                               });
    }
    return models;
}

std::vector<PartLight> PackAssignments::lightsOn(const Mesh& mesh, const Project& project) const {
    std::vector<Path> materials;
    for (const Assignment& assignment : m_assignments) {
        if (const auto packed = m_packed.find(assignment.model);
            packed != m_packed.end() && packed->second->mesh.name == mesh.name) {
            materials = assignment.materialsOn(packed->second->partNames);
            break;
        }
    }
    return partLightsOf(mesh, [&](std::size_t slot) {
        const bool isAssigned = slot < materials.size() && !materials[slot].empty();
        return isAssigned ? partLightOf(project.resolved(materials[slot]), *project.schema) : PartLight();
    });
}

std::set<Path> PackAssignments::inputs() const {
    std::set<Path> files;
    for (const Assignment& assignment : m_assignments) {
        files.insert(assignment.file);
    }
    for (const auto& [file, model] : m_packed) {
        files.merge(model->files());
    }
    return files;
}

} // namespace nacre
