// Marches rays through the clouds, one in each lane of the processor's vectors. No ray's result depends on another.
#pragma once

#include "core/sky/cloud_field.h"

#include <span>
#include <vector>

namespace nacre {

/// What one ray meets. It has no colour: each light's share multiplies that light afterwards. All but the
/// transmittance are weighted by the opacity, so that texels can be blended.
struct CloudTexel {
    float transmittance = 1;
    float sunlit = 0;    ///< Radiance, for an irradiance of 1.
    float skylit = 0;    ///< Radiance, for a radiance of 1 from all of the sky.
    float groundlit = 0; ///< The same for the ground.
    float distance = 0;

    bool operator==(const CloudTexel&) const = default;
    CloudTexel operator+(const CloudTexel& other) const {
        return {transmittance + other.transmittance, sunlit + other.sunlit, skylit + other.skylit,
                groundlit + other.groundlit, distance + other.distance};
    }
    CloudTexel operator*(float weight) const {
        return {transmittance * weight, sunlit * weight, skylit * weight, groundlit * weight, distance * weight};
    }
};

/// A texel for each direction. Those are of length 1, and do not point down.
std::vector<CloudTexel> marchCloudRays(const CloudField& field, glm::vec3 toLight,
                                       std::span<const glm::vec3> directions);

/// The extinction per kilometre at places whose Y is their altitude.
std::vector<float> cloudExtinctionsAt(const CloudField& field, std::span<const glm::vec3> places);

} // namespace nacre
