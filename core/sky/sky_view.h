// The radiance of the whole clear sky under one sun, as a hemi-octahedral table that is turned toward that sun.
#pragma once

#include "core/sky/atmosphere.h"

namespace nacre {

class SkyView {
public:
    static constexpr int usualSide = 65;

    SkyView(const Atmosphere& atmosphere, glm::vec3 toSun, int side = usualSide);

    /// The direction has length 1. It holds no disc of the sun, and below the horizon it is the horizon's.
    glm::vec3 radiance(glm::vec3 direction) const;

private:
    glm::vec2 m_heading; ///< The sun's X and Z, of length 1.
    Raster<glm::vec3> m_table;
};

} // namespace nacre
