// What can be wrong with an assignment.
#pragma once

#include "core/material/project.h"
#include "core/models/assignment.h"

namespace nacre {

/// Errors, for the materials that are no members of `project`.
Diagnostics missingMaterials(const Assignment& assignment, const Project& project);

/// Warnings, for parts that have no material, and for those that the model no longer has.
Diagnostics mismatchedParts(const Assignment& assignment, std::span<const std::string> partNames);

/// Reading a large model takes seconds.
enum class ModelCheck { IsPresent, HasTheParts };

/// Of all the assignments in a whole project. A missing model is only a warning: a game may bring its own.
Diagnostics checkAssignments(const Project& project, ModelCheck check);

} // namespace nacre
