#include "core/sky/atmosphere.h"

#include "core/environment/panorama.h"
#include "core/sky/sample_table.h"

namespace nacre {
namespace {

/// Under a sun that is lower than the first, no light is left. One higher than the second has no heading.
constexpr float lowestSunRise = -0.27F;
constexpr float highestSunRise = 0.9995F;
constexpr float sunsetWidth = 0.3F;
/// Half the rows of both tables lie under this altitude.
constexpr float lowAir = 8;

float square(float value) {
    return value * value;
}

float levelPartOf(float rise) {
    return std::sqrt(std::max(1 - square(rise), 0.0F));
}

float shareOf(std::size_t index, int count) {
    return static_cast<float>(index) / static_cast<float>(count - 1);
}

float altitudeOfRow(float row) {
    return lowAir * row / (1 + lowAir / topOfAir - row);
}

float rowOf(float altitude) {
    return altitude * (1 + lowAir / topOfAir) / (lowAir + altitude);
}

/// The tangent of half the sun's elevation, squeezed so that columns are densest at sunset.
float warped(float sunRise) {
    return sunRise / (sunsetWidth * (1 + levelPartOf(sunRise)) + std::abs(sunRise));
}

float columnOf(float sunRise) {
    static const float first = warped(lowestSunRise);
    static const float last = warped(highestSunRise);
    return (warped(sunRise) - first) / (last - first);
}

float sunRiseOfColumn(float column) {
    const float value = glm::mix(warped(lowestSunRise), warped(highestSunRise), column);
    const float tangent = sunsetWidth * value / (1 - std::abs(value));
    return 2 * tangent / (1 + square(tangent));
}

/// The share of the sun's disc that the planet leaves free.
float sunAboveHorizon(float altitude, float rise) {
    constexpr float penumbra = 0.008F;
    return glm::smoothstep(-penumbra, penumbra, rise - horizonRise(altitude));
}

/// A ray and the sun, as seen from one place.
struct Angles {
    float rise;
    float sunRise;
    float cosine; ///< Between the two.

    Angles at(const AirStep& step) const {
        return {step.up.x + step.up.y * rise, step.up.x * cosine + step.up.y * sunRise, cosine};
    }

    Harmonics harmonics() const {
        const float level = levelPartOf(rise);
        const float sunward = (cosine - rise * sunRise) / std::max(levelPartOf(sunRise), 1e-3F);
        return harmonicsOf(rise, std::clamp(sunward, -level, level));
    }
};

/// The directions at one rise, from which a place gathers light.
struct Ring {
    float rise;
    float solidAngle;
    AirRay ray;
};

/// By Gauss and Legendre's rule on both sides of the horizon, toward which they crowd.
std::vector<Ring> ringsAt(const Air& air, float altitude) {
    constexpr int steps = 12;
    constexpr std::array<glm::vec2, 5> rule{{{0.046910F, 0.118463F},
                                             {0.230765F, 0.239314F},
                                             {0.5F, 0.284444F},
                                             {0.769235F, 0.239314F},
                                             {0.953090F, 0.118463F}}};
    const float horizon = horizonRise(altitude);
    std::vector<Ring> rings;
    rings.reserve(2 * rule.size());
    for (const float span : {1 - horizon, -1 - horizon}) {
        for (const glm::vec2& node : rule) {
            const float rise = horizon + span * square(node.x);
            rings.push_back({rise, 4 * pi * std::abs(span) * node.x * node.y, air.trace(altitude, rise, steps)});
        }
    }
    return rings;
}

using Fields = Raster<LightField>;

/// The light that has not been scattered yet.
struct DirectLight {
    static constexpr int headings = 8;

    const Raster<glm::vec3>& transmittance;

    glm::vec3 at(float altitude, float sunRise) const {
        const float horizon = horizonRise(altitude);
        const float column = std::sqrt(std::max(sunRise - horizon, 0.0F) / (1 - horizon));
        return sampleTable(transmittance, {column, rowOf(altitude)}) * sunAboveHorizon(altitude, sunRise);
    }

    Scatterers sunlitAlong(const AirRay& ray, const Angles& angles) const {
        Scatterers sunlit{};
        for (const AirStep& step : ray.steps) {
            const glm::vec3 sun = at(step.altitude, angles.at(step).sunRise);
            sunlit.molecules += step.scatterers.molecules * sun;
            sunlit.aerosols += step.scatterers.aerosols * sun;
        }
        return sunlit;
    }

    glm::vec3 scatteredAlong(const AirRay& ray, const Angles& angles) const {
        return sunlitAlong(ray, angles).toward(angles.cosine);
    }

    glm::vec3 onGround(float sunRise) const { return at(0, sunRise) * std::max(sunRise, 0.0F); }
};

struct DiffuseLight {
    static constexpr int headings = scatteringBands;

    const Fields& fields;

    LightField at(float altitude, float sunRise) const {
        return sampleTable(fields, {columnOf(sunRise), rowOf(altitude)});
    }

    glm::vec3 scatteredAlong(const AirRay& ray, const Angles& angles) const {
        glm::vec3 sum(0);
        for (const AirStep& step : ray.steps) {
            const Angles here = angles.at(step);
            sum += at(step.altitude, here.sunRise).along(here.harmonics(), step.scatterers.byBand());
        }
        return glm::max(sum, 0.0F);
    }

    // Ramamoorthi and Hanrahan 2001, "An Efficient Representation for Irradiance Environment Maps".
    glm::vec3 onGround(float sunRise) const {
        constexpr BandFactors cosineLobe{glm::vec3(pi), glm::vec3(2 * pi / 3), glm::vec3(pi / 4), glm::vec3(0)};
        return at(0, sunRise).along(harmonicsOf(1, 0), cosineLobe);
    }
};

/// What arrives at each place once `light` has met the air or the ground one more time.
template <typename Source>
Fields scatterOnce(const std::vector<std::vector<Ring>>& rows, int columns, const Source& light) {
    constexpr int headings = Source::headings; // Over the half that mirrors the other.
    Fields fields(columns, static_cast<int>(rows.size()));
    parallelFor(fields.texels.size(), [&](std::size_t texel) {
        const float sunRise = sunRiseOfColumn(shareOf(texel % columns, columns));
        for (int heading = 0; heading < headings; ++heading) {
            const float toward = levelPartOf(sunRise) * std::cos(pi * (static_cast<float>(heading) + 0.5F) / headings);
            for (const auto& [rise, solidAngle, ray] : rows[texel / columns]) {
                const Angles angles{rise, sunRise, rise * sunRise + levelPartOf(rise) * toward};
                glm::vec3 radiance = light.scatteredAlong(ray, angles);
                if (ray.hitsGround) {
                    radiance +=
                        ray.transmittance * groundAlbedo * light.onGround(angles.at(ray.steps.back()).sunRise) / pi;
                }
                fields.texels[texel].add(angles.harmonics(), radiance * (solidAngle / headings));
            }
        }
    });
    return fields;
}

/// Adds `last` and all the orders after it, each taken to keep the share that it kept of the one `before`.
void addRemainingOrders(LightField& sum, const LightField& before, const LightField& last) {
    constexpr float mostKept = 0.7F;
    const glm::vec3 kept = glm::clamp(last.term(0) / glm::max(before.term(0), 1e-30F), 0.0F, mostKept);
    for (std::size_t index = 0; index < sum.terms.size(); ++index) {
        sum.terms[index] += last.terms[index] / (1 - glm::vec4(kept, 0)[static_cast<int>(index % 4)]);
    }
}

} // namespace

Atmosphere::Atmosphere(float haze) : m_air(haze), m_transmittance(64, 40), m_multipleScattering(28, 16) {
    constexpr int transmittanceSteps = 32;
    parallelFor(m_transmittance.height, [&](std::size_t y) {
        const float altitude = altitudeOfRow(shareOf(y, m_transmittance.height));
        for (int x = 0; x < m_transmittance.width; ++x) {
            const float rise = glm::mix(horizonRise(altitude), 1.0F, square(shareOf(x, m_transmittance.width)));
            m_transmittance.row(static_cast<int>(y))[x] = m_air.trace(altitude, rise, transmittanceSteps).transmittance;
        }
    });

    const int columns = m_multipleScattering.width;
    std::vector<std::vector<Ring>> rows(m_multipleScattering.height);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        rows[y] = ringsAt(m_air, altitudeOfRow(shareOf(y, m_multipleScattering.height)));
    }
    const Fields first = scatterOnce(rows, columns, DirectLight{m_transmittance});
    const Fields second = scatterOnce(rows, columns, DiffuseLight{first});
    const Fields third = scatterOnce(rows, columns, DiffuseLight{second});
    const Fields fourth = scatterOnce(rows, columns, DiffuseLight{third});
    for (std::size_t texel = 0; texel < first.texels.size(); ++texel) {
        m_multipleScattering.texels[texel] = first.texels[texel] + second.texels[texel] + third.texels[texel];
        addRemainingOrders(m_multipleScattering.texels[texel], third.texels[texel], fourth.texels[texel]);
    }
}

glm::vec3 Atmosphere::transmittance(float altitude, float rise) const {
    constexpr int steps = 48;
    return m_air.trace(altitude, std::max(rise, horizonRise(altitude)), steps, ForwardPeak::Scatters).transmittance;
}

glm::vec3 Atmosphere::sunlight(float altitude, float rise) const {
    return transmittance(altitude, rise) * sunAboveHorizon(altitude, rise);
}

// Sunlight scatters by the whole phase function, and the rest by its bands (Nakajima and Tanaka 1988).
AirLight Atmosphere::march(glm::vec3 direction, glm::vec3 toSun) const {
    constexpr int steps = 24;
    const Angles angles{direction.y, toSun.y, glm::dot(direction, toSun)};
    const AirRay ray = m_air.trace(eyeAltitude, direction.y, steps);
    const Scatterers sunlit = DirectLight{m_transmittance}.sunlitAlong(ray, angles);
    return {sunlit.molecules * moleculePhase(angles.cosine) +
                DiffuseLight{m_multipleScattering}.scatteredAlong(ray, angles),
            sunlit.aerosols};
}

} // namespace nacre
