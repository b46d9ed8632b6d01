// The artist's light for a character: lamps around an upright line. nacre/probes.h turns it into what shaders read.
#pragma once

#include <array>
#include <tuple>
#include <vector>

namespace nacre {

/// A point of light. Its irradiance falls with the square of the distance.
struct ProbeLamp {
    float angleDegrees = 0; ///< Around the column: from +Z toward +X.
    float distance = 2;     ///< From the column. Above zero.
    float height = 0;
    std::array<float, 3> color{1, 1, 1};
    float intensity = 2; ///< The irradiance at the nearest point of the column, on a surface that faces the lamp.

    bool operator==(const ProbeLamp& other) const {
        return std::tie(angleDegrees, distance, height, color, intensity) ==
               std::tie(other.angleDegrees, other.distance, other.height, other.color, other.intensity);
    }
};

/// Heights are in world space.
struct ProbeColumn {
    float bottom = -1;
    float top = 1;                            ///< Above `bottom`.
    std::array<float, 3> bottomTint{1, 1, 1}; ///< Multiplies the environment there.
    std::array<float, 3> topTint{1, 1, 1};
    std::vector<ProbeLamp> lamps;

    bool operator==(const ProbeColumn& other) const {
        return std::tie(bottom, top, bottomTint, topTint, lamps) ==
               std::tie(other.bottom, other.top, other.bottomTint, other.topTint, other.lamps);
    }
};

} // namespace nacre
