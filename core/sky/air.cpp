#include "core/sky/air.h"

#include "core/environment/panorama.h"

#include <utility>

namespace nacre {
namespace {

// Table 1 of Hillaire 2020, "A Scalable and Production Ready Sky and Atmosphere Rendering Technique", with its colours
// moved to 620, 550 and 450 nm. Ozone hardly absorbs its red of 680 nm, which turns twilight magenta.
constexpr float planetRadius = 6360;
constexpr glm::vec3 moleculeScattering(8.4e-3F, 13.558e-3F, 30.25e-3F);
constexpr float moleculeScaleHeight = 8;
constexpr float aerosolScaleHeight = 1.2F;
constexpr glm::vec3 ozoneAbsorption(2.15e-3F, 1.881e-3F, 0.1e-3F);
constexpr float ozoneAltitude = 25;
constexpr float ozoneHalfWidth = 15;

constexpr float aerosolAlbedo = 0.9F;
constexpr float aerosolAsymmetry = 0.76F;
constexpr float forwardPeakCosine = 0.945F; // 19 degrees.
constexpr float clearestAerosols = 0.01F;
constexpr float haziestAerosols = 0.35F;

/// Without the forward peak.
float bluntAerosolPhase(float cosine) {
    return aerosolPhase(std::min(cosine, forwardPeakCosine));
}

/// The Legendre moments of a phase function. The first is its integral.
using Moments = std::array<float, scatteringBands>;

Moments momentsOf(float (*phase)(float)) {
    constexpr int steps = 256;
    Moments moments{};
    for (int step = 0; step < steps; ++step) {
        const float angle = pi * (static_cast<float>(step) + 0.5F) / steps;
        const float cosine = std::cos(angle);
        float before = 0;
        float term = phase(cosine) * std::sin(angle) * 2 * pi * pi / steps;
        for (std::size_t band = 0; band < moments.size(); ++band) {
            const auto order = static_cast<float>(band);
            moments[band] += term;
            before = std::exchange(term, ((2 * order + 1) * cosine * term - order * before) / (order + 1));
        }
    }
    return moments;
}

const Moments& aerosolMoments() {
    static const Moments moments = momentsOf(bluntAerosolPhase);
    return moments;
}

/// The squared distance to the horizon.
float horizonSquared(float altitude) {
    return altitude * (altitude + 2 * planetRadius);
}

} // namespace

float moleculePhase(float cosine) {
    return 3 / (16 * pi) * (1 + cosine * cosine);
}

// Cornette and Shanks 1992.
float aerosolPhase(float cosine) {
    constexpr float g = aerosolAsymmetry;
    const float spread = 1 + g * g - 2 * g * cosine;
    return 3 / (8 * pi) * (1 - g * g) / (2 + g * g) * (1 + cosine * cosine) / (spread * std::sqrt(spread));
}

glm::vec3 Scatterers::toward(float cosine) const {
    return molecules * moleculePhase(cosine) + aerosols * bluntAerosolPhase(cosine);
}

BandFactors Scatterers::byBand() const {
    static const Moments ofMolecules = momentsOf(moleculePhase);
    const Moments& ofAerosols = aerosolMoments();
    BandFactors factors;
    for (int band = 0; band < scatteringBands; ++band) {
        factors[band] = molecules * ofMolecules[band] + aerosols * ofAerosols[band];
    }
    return factors;
}

float horizonRise(float altitude) {
    return -std::sqrt(horizonSquared(altitude)) / (planetRadius + altitude);
}

Air::Air(float haze) : m_aerosols(glm::mix(clearestAerosols, haziestAerosols, haze * haze)) {}

glm::vec3 Air::extinctionAtGround() const {
    return moleculeScattering + m_aerosols;
}

AirRay Air::trace(float altitude, float rise, int steps, ForwardPeak peak) const {
    AirRay ray{.hitsGround = rise < horizonRise(altitude)};
    const float start = planetRadius + altitude;
    const float along = start * rise;
    const float chord = along * along - horizonSquared(altitude);
    const float length =
        (ray.hitsGround ? -std::sqrt(std::max(chord, 0.0F)) : std::sqrt(chord + horizonSquared(topOfAir))) - along;
    // Steps are shortest at the end that has the thicker air.
    const auto distanceAt = [&](int step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        return length * share * (ray.hitsGround ? 2 - share : share * (0.3F + 0.7F * share));
    };
    const float aerosolLoss = peak == ForwardPeak::Passes ? 1 - aerosolAlbedo * (1 - aerosolMoments()[0]) : 1;
    ray.steps.reserve(steps);
    for (int step = 0; step < steps; ++step) {
        const float stride = distanceAt(step + 1) - distanceAt(step);
        const float distance = distanceAt(step) + stride / 2;
        const float radius = std::sqrt(start * start + distance * (distance + 2 * along));
        const float height = std::max(radius - planetRadius, 0.0F);
        const glm::vec3 molecules = moleculeScattering * std::exp(-height / moleculeScaleHeight);
        const float aerosols = m_aerosols * std::exp(-height / aerosolScaleHeight);
        const float ozone = std::max(1 - std::abs(height - ozoneAltitude) / ozoneHalfWidth, 0.0F);
        const glm::vec3 depth = (molecules + aerosols * aerosolLoss + ozoneAbsorption * ozone) * stride;
        // (1 - exp(-depth)) / depth, from the series of exp(depth), so that it stays exact in thin air.
        const glm::vec3 growth = 1.0F + depth * (0.5F + depth * (1 / 6.0F + depth / 24.0F));
        const glm::vec3 kept = 1.0F / (1.0F + depth * growth);
        const glm::vec3 weight = ray.transmittance * growth * kept * stride;
        ray.steps.push_back(
            {height, glm::vec2(distance, start) / radius, {molecules * weight, aerosols * aerosolAlbedo * weight}});
        ray.transmittance *= kept;
    }
    return ray;
}

} // namespace nacre
