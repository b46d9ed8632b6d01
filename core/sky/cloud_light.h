// Colours a cache of clouds, and puts it in front of the clear sky.
#pragma once

#include "core/sky/cloud_cache.h"

namespace nacre {

/// In any one linear unit.
struct CloudLight {
    glm::vec3 sun{0}; ///< The irradiance on a surface that faces the light, at `cloudAltitudeKm`.
    glm::vec3 sky{0}; ///< The mean radiance of the clear sky.
    glm::vec3 groundAlbedo{0.2F};
    float hazePerKm = 0.03F; ///< The extinction of the air at the ground.
};

class CloudLayer {
public:
    /// The cache must outlive it.
    CloudLayer(const CloudCache& cache, const CloudLight& light);

    /// The radiance from a direction in which the clear sky has `clearRadiance`. Below the horizon it is the horizon's.
    glm::vec3 over(glm::vec3 direction, glm::vec3 clearRadiance) const;
    /// The share of the sun's disc or of a star that shows.
    float transmittance(glm::vec3 direction) const;
    /// The share of the direct light that reaches the ground as a whole. The wind does not change it.
    float meanTransmittance() const { return m_meanTransmittance; }

private:
    const CloudCache& m_cache;
    CloudLight m_light;
    float m_meanTransmittance;
    glm::vec3 m_below;     ///< The radiance that reaches the clouds from the ground and the air over it.
    glm::vec3 m_shadedAir; ///< The radiance of a great depth of air that only the clouds light.
};

} // namespace nacre
