// The clouds of a baked sky, taken as one level sheet: enough to cast their shadows, and to slide them with the wind
// until the next cache is marched.
#pragma once

#include "core/texture/raster.h"

#include <nacre/environment.h>

#include <glm/glm.hpp>

#include <optional>

namespace nacre {

struct CloudCache;

struct CloudSheet {
    /// The sheet that this one takes over from, by a cross-fade between two moments.
    struct Former {
        std::shared_ptr<const CloudSheet> sheet;
        Blob backdrop;
        float startSeconds = 0;
        float endSeconds = 1;
    };

    Raster<float> transmittance; ///< The cache's.
    float seconds = 0;           ///< The moment that it was marched for.
    float altitudeKm = 1;
    glm::vec3 velocity{0};       ///< In kilometres per second.
    float kmPerRadius = 0;       ///< Of the mesh.
    glm::vec3 clearLight{0};     ///< The sun's irradiance where no cloud is in its way.
    float meanTransmittance = 1; ///< What the ground of the backdrop is lit with.
    std::optional<Former> former;

    /// How far the wind has carried the clouds at that moment, in kilometres.
    glm::vec3 driftAt(float moment) const { return velocity * (moment - seconds); }

    /// How much of the former sheet still shows.
    float formerShareAt(float moment) const {
        return former ? 1 - glm::smoothstep(former->startSeconds, former->endSeconds, moment) : 0;
    }
};

/// Null for a cache with no clouds.
std::shared_ptr<const CloudSheet> cloudSheetOf(const CloudCache& cache, glm::vec3 clearLight, float meanTransmittance);

/// Makes `sky` take over from `former` by a cross-fade, if both have clouds.
void fadeFrom(const Sky& former, Sky& sky, float startSeconds, float lengthSeconds);

} // namespace nacre
