// The clouds as an artist sets them.
#pragma once

namespace nacre {

struct Clouds {
    float coverage = 0;     ///< The share of the ground that has cloud straight above it, from 0 to 1.
    float type = 0.5F;      ///< 0 is a low sheet of stratus, 0.5 cumulus, and 1 towering storm cloud.
    float windSpeed = 15;   ///< In metres per second.
    float windDegrees = 90; ///< Where it blows to: 0 is +Z, and 90 is +X.
    int seed = 0;           ///< Each gives other clouds of the same kind.
    /// The mesh's radius in metres, as their shadows see it. At 0 a shadow covers all of the mesh or none.
    float shadowScale = 200;

    bool operator==(const Clouds&) const = default;
};

} // namespace nacre
