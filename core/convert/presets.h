// The measured colours of real materials, from resources/surface-presets.json.
#pragma once

#include "core/material/edits.h"

namespace nacre {

struct SurfacePreset {
    std::string label;
    glm::dvec3 color{0}; ///< Linear: a metal's reflection, or a non-metal's albedo.
    bool isMetal = false;
};

struct SurfacePresets {
    std::string credit; ///< In short lines.
    std::vector<SurfacePreset> all;
};

const SurfacePresets& surfacePresets();

/// Sets the two colours of the material's own workflow. The roughness is of the finish, not of the substance, and
/// stays.
void applyPreset(MaterialEditor& editor, const SurfacePreset& preset);

} // namespace nacre
