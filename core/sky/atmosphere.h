// The clear air of the Earth, from 2D tables alone (Hillaire 2020, "A Scalable and Production Ready Sky and Atmosphere
// Rendering Technique"). Its sun gives an irradiance of 1 in space. Lengths are in kilometres.
// Unlike the paper's, its multiple scattering has a direction: without one, a low sun's horizon is a quarter too dark.
#pragma once

#include "core/sky/harmonics.h"
#include "core/texture/raster.h"

namespace nacre {

/// What the air sends along one ray, in two parts that both change slowly from one direction to the next.
struct AirLight {
    glm::vec3 even;    ///< All the radiance but the glow around the sun.
    glm::vec3 aureole; ///< That glow, before the aerosols' phase function shapes it.

    /// The cosine is between the ray and the sun.
    glm::vec3 radiance(float cosine) const { return even + aureole * aerosolPhase(cosine); }

    AirLight operator+(const AirLight& other) const { return {even + other.even, aureole + other.aureole}; }
    AirLight operator*(float weight) const { return {even * weight, aureole * weight}; }
};

class Atmosphere {
public:
    static constexpr float eyeAltitude = 0.05F;

    /// Builds the tables of transmittance and multiple scattering, which hold for any sun. `haze` is in 0..1.
    explicit Atmosphere(float haze);

    const Air& air() const { return m_air; }

    /// Out to space, along a direction with that `rise`: its Y. One that would hit the ground grazes it.
    glm::vec3 transmittance(float altitude, float rise) const;
    /// The same for the sun, which fades as the planet covers it.
    glm::vec3 sunlight(float altitude, float rise) const;

    /// What the air sends to the eye along one ray. Both vectors have length 1.
    AirLight march(glm::vec3 direction, glm::vec3 toSun) const;

private:
    Air m_air;
    Raster<glm::vec3> m_transmittance;       ///< By the ray's rise and by altitude.
    Raster<LightField> m_multipleScattering; ///< By the sun's rise and by altitude: all light but the sun's own.
};

} // namespace nacre
