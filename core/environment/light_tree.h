// An environment as a quadtree of directional lights, so that a filter can take distant parts in large pieces
// (Barnes and Hut 1986; Walter et al. 2005, "Lightcuts").
#pragma once

#include "core/environment/panorama.h"

namespace nacre {

/// All the light that arrives through one cell of a cube map.
struct Light {
    glm::vec3 direction{}; ///< Towards the centre of its power, so that a sun stays in place in a cell of any size.
    float solidAngle = 0;
    glm::vec3 power{}; ///< Radiance times solid angle.
};

/// A patch of directions, and the width of the lobe that will be laid around each of them. Angles are in radians.
struct LobePatch {
    glm::vec3 center{};
    float radius = 0;
    float lobeWidth = 0;
};

class LightTree {
public:
    /// `leafSize`, a power of two, is the side of the finest cube.
    LightTree(const Panorama& panorama, int leafSize);

    /// Lights that together cover all that the patch can see, each small enough for the lobe to be nearly linear
    /// across it.
    std::vector<const Light*> cut(const LobePatch& patch) const;

private:
    std::vector<Raster<Light>> m_levels; ///< Stacked cube faces; the coarsest first.
};

} // namespace nacre
