// The radiance of the whole clear sky under one sun, as a hemi-octahedral table that is turned toward that sun.
// Each of its square rings lies at one elevation. The glow around the sun is shaped as the table is read, so it needs
// no texels of its own.
#pragma once

#include "core/sky/atmosphere.h"

namespace nacre {

class SkyView {
public:
    static constexpr int usualSide = 45;

    SkyView(const Atmosphere& atmosphere, glm::vec3 toSun, int side = usualSide);

    /// The direction has length 1. It must not point below the horizon. The radiance holds no disc of the sun.
    glm::vec3 radiance(glm::vec3 direction) const;

private:
    glm::vec3 m_toSun;
    glm::vec2 m_heading; ///< The sun's X and Z, of length 1.
    Raster<AirLight> m_table;
};

} // namespace nacre
