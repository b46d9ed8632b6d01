// All the light of one moment out of doors: air, clouds, ground and stars, exposed as a photographer would.
#pragma once

#include "core/sky/clear_sky.h"
#include "core/sky/cloud_light.h"

namespace nacre {

CloudMoment cloudMomentOf(const SkySettings& settings);

class ExposedSky {
public:
    /// The clouds must outlive it.
    ExposedSky(const SkySettings& settings, const CloudCache& clouds);

    const Luminary& luminary() const { return m_clear.luminary(); }
    const CloudLayer& clouds() const { return m_clouds; }

    /// Of the sky or the ground, without the luminary's disc and the stars.
    glm::vec3 radiance(glm::vec3 direction) const;
    /// On a surface that faces the luminary, where no cloud is in the way.
    glm::vec3 clearLight() const { return m_clear.directLight(Atmosphere::eyeAltitude) * m_exposure; }
    /// The same through the clouds.
    glm::vec3 directLight() const { return clearLight() * m_clouds.transmittance(luminary().direction); }
    /// The same in front of the clouds, from the whole disc even as it sets.
    glm::vec3 discLight() const;
    /// The mean radiance just above the horizon.
    glm::vec3 fogColor() const;
    /// Their brightness is their irradiance, in front of the clouds. None by day.
    std::vector<Star> stars() const;

private:
    SkySettings m_settings;
    ClearSky m_clear;
    CloudLayer m_clouds;
    float m_exposure = 1;
    glm::vec3 m_ground{0}; ///< Its radiance.
};

} // namespace nacre
