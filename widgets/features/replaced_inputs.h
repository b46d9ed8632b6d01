// Inputs that another feature takes the place of, as parallax does for the height of puddles.
#pragma once

#include "core/material/project.h"

namespace nacre {

/// Whether nothing that ships of the resolved `material` reads the input: the feature that replaces it is on, and
/// neither the game nor a quality tier can take that away.
bool isReplaced(const InputDefinition& input, const Material& material, const Project& project);

} // namespace nacre
