// The clouds as they are seen from the ground, in a hemi-octahedral map. The backdrop, the environment's light and the
// clouds' shadows are all read from it.
#pragma once

#include "core/sky/cloud_march.h"
#include "core/texture/raster.h"

namespace nacre {

inline constexpr int cloudCacheSide = 512;

/// All that decides a cache.
struct CloudMoment {
    Clouds clouds;
    glm::vec3 toLight{0, 1, 0}; ///< The sun, or the moon. Of length 1.
    float seconds = 0;          ///< How long the wind has blown.

    bool operator==(const CloudMoment&) const = default;
};

struct CloudCache {
    CloudMoment moment;
    Raster<CloudTexel> texels;
};

/// Marches a cache a slice at a time. The slices take turns by rows, so each costs about the same.
class CloudUpdate {
public:
    static constexpr int slices = 32;

    /// The side is at least 2. Where there are no clouds, it is done from the start.
    explicit CloudUpdate(const CloudMoment& moment, int side = cloudCacheSide);

    bool isDone() const { return m_nextSlice == slices; }
    /// Does nothing once it is done.
    void marchSlice();
    /// Marches whatever is left.
    CloudCache finish() &&;

private:
    void marchUpTo(int endSlice);

    CloudCache m_cache;
    CloudField m_field{};
    int m_nextSlice = 0;
};

CloudCache marchClouds(const CloudMoment& moment, int side = cloudCacheSide);

} // namespace nacre
