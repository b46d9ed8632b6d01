// Spherical harmonics about the vertical, for light that is its own mirror image about the plane of the sun.
#pragma once

#include "core/sky/air.h"

#include <numbers>

namespace nacre {

inline constexpr int harmonicCount = scatteringBands * (scatteringBands + 1) / 2;
using Harmonics = std::array<float, harmonicCount>;

/// Orthonormal, and band by band. `sunward` is the direction's level part toward the sun.
inline Harmonics harmonicsOf(float rise, float sunward) {
    static_assert(scatteringBands == 4);
    const float y = rise;
    const float x = sunward;
    const float level = 1 - y * y;
    const float twice = 2 * x * x - level;
    return {0.282095F,
            0.488603F * y,
            0.488603F * x,
            0.315392F * (3 * y * y - 1),
            1.092548F * y * x,
            0.546274F * twice,
            0.373176F * y * (5 * y * y - 3),
            0.457046F * (5 * y * y - 1) * x,
            1.445306F * y * twice,
            0.590044F * x * (2 * twice - level)};
}

/// Radiance from all around one place: red, green and blue for each harmonic.
struct LightField {
    std::array<float, std::size_t{4} * harmonicCount> terms{}; ///< In fours, which the compiler makes vectors of.

    glm::vec3 term(std::size_t index) const { return {terms[4 * index], terms[4 * index + 1], terms[4 * index + 2]}; }

    void add(const Harmonics& direction, glm::vec3 irradiance) {
        for (std::size_t index = 0; index < direction.size(); ++index) {
            for (int channel = 0; channel < 3; ++channel) {
                terms[4 * index + channel] += irradiance[channel] * direction[index];
            }
        }
    }

    /// Convolved with a lobe, and read in one direction.
    glm::vec3 along(const Harmonics& direction, const BandFactors& lobe) const {
        glm::vec3 sum(0);
        std::size_t index = 0;
        for (int band = 0; band < scatteringBands; ++band) {
            glm::vec3 ofBand(0);
            for (int order = 0; order <= band; ++order, ++index) {
                ofBand += term(index) * direction[index];
            }
            sum += ofBand * lobe[band];
        }
        return sum;
    }

    friend LightField operator*(LightField field, float factor) {
        for (float& value : field.terms) {
            value *= factor;
        }
        return field;
    }

    friend LightField operator+(LightField field, const LightField& other) {
        for (std::size_t index = 0; index < field.terms.size(); ++index) {
            field.terms[index] += other.terms[index];
        }
        return field;
    }
};

} // namespace nacre
