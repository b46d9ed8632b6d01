// Casts a sky's clouds on the mesh and the ground. The mesh counts as a piece of landscape, of the size that the
// clouds' settings give, since a real cloud's shadow would cover all of a prop or none.
#pragma once

#include "core/stage/scene.h"

namespace nacre {

/// Whether the scene's materials were compiled to take the shadows. Those of a pack never are.
bool takesCloudShadows(const Scene& scene);

struct CloudedSun {
    /// Its irradiance at the clearest place. For a scene that takes no shadows, at the mesh's centre.
    Float3 color{};
    std::vector<UniformBlock> blocks; ///< What the scene's programs read, to dim that from place to place.
};

/// `role` is the lamp that is the sky's sun, if one is.
CloudedSun cloudedSun(const Scene& scene, const View& view, std::optional<LampRole> role);

} // namespace nacre
