// What the Earth's clear air is made of, and how a ray passes through it. Lengths are in kilometres, and a direction's
// "rise" is its part along the local vertical.
#pragma once

#include <glm/glm.hpp>

#include <array>
#include <vector>

namespace nacre {

inline constexpr float topOfAir = 100;
inline constexpr glm::vec3 groundAlbedo(0.27F, 0.265F, 0.245F);

/// Light that has been scattered before is followed in spherical harmonics of this many bands.
inline constexpr int scatteringBands = 4;
using BandFactors = std::array<glm::vec3, scatteringBands>;

/// Whether light in the aerosols' forward peak, which the bands cannot hold, counts as never scattered.
enum class ForwardPeak { Passes, Scatters };

/// Per steradian, for light that turns by the angle of that cosine.
float moleculePhase(float cosine);
float aerosolPhase(float cosine);

/// Scattering coefficients at one place, or their integrals over a step.
struct Scatterers {
    glm::vec3 molecules;
    glm::vec3 aerosols;

    /// Times their phase functions, without the aerosols' forward peak.
    glm::vec3 toward(float cosine) const;
    /// The same as Legendre moments.
    BandFactors byBand() const;
};

struct AirStep {
    float altitude;
    glm::vec2 up;          ///< The vertical there, as parts along the ray and along the vertical at the ray's start.
    Scatterers scatterers; ///< Dimmed by the air back to the ray's start.
};

struct AirRay {
    std::vector<AirStep> steps;
    glm::vec3 transmittance{1};
    bool hitsGround = false;
};

float horizonRise(float altitude);

class Air {
public:
    /// `haze` is in 0..1.
    explicit Air(float haze);

    glm::vec3 extinctionAtGround() const;
    /// To the ground, or else to space.
    AirRay trace(float altitude, float rise, int steps, ForwardPeak peak = ForwardPeak::Passes) const;

private:
    float m_aerosols; ///< Their extinction at the ground.
};

} // namespace nacre
