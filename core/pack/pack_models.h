// The project's assignments on their way into a pack.
#pragma once

#include "core/material/project.h"
#include "core/mesh/model.h"
#include "core/models/assignment.h"
#include "core/shading/part_light.h"

#include <nacre/models.h>

namespace nacre {

class PackAssignments {
public:
    /// None.
    PackAssignments() = default;
    /// Those of a whole project. Its faults go to `problems`.
    PackAssignments(const Project& project, Diagnostics& problems);

    /// As `loadMesh`, and a .nmodel stands for its model. Throws Error.
    Mesh addMesh(const std::string& nameOrFile, const IsCancelled& isCancelled);

    /// Parts that do not match those of a packed mesh go to `problems`.
    std::vector<PackedModel> models(const Project& project, Diagnostics& problems) const;
    /// By the first assignment of the packed mesh of that name.
    std::vector<PartLight> lightsOn(const Mesh& mesh, const Project& project) const;
    /// The .nmodel files, and the models that were packed with their side files, of which some may not exist.
    std::set<Path> inputs() const;

private:
    std::vector<Assignment> m_assignments;
    std::map<Path, std::shared_ptr<const Model>> m_packed;
};

} // namespace nacre
