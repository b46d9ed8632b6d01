// The shape of a bolt of lightning, and its course in time.
#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace nacre {

/// There is one bolt in each such span. Its return stroke comes `returnStrokeSeconds` into it.
inline constexpr float secondsPerBolt = 6;
inline constexpr float returnStrokeSeconds = 1;

struct BoltChannel {
    std::vector<glm::vec2> points;
    float startsAt = 0; ///< When the leader reaches its first point, as a share of the leader's whole time.
    float endsAt = 1;
    float strength = 1;
};

/// The first channel runs from (0, 1) in the cloud to (0, 0) on the ground. Each other branches off an earlier one.
std::vector<BoltChannel> makeBolt(std::uint32_t number);

struct BoltMoment {
    std::uint32_t number = 0;
    float grown = 0;    ///< How far the leader has come, from 0 to 1.
    float trunk = 0;    ///< The first channel's brightness: 1 at the return stroke, and 0 between bolts.
    float branches = 0; ///< Later strikes leave them dark.
};

BoltMoment boltAt(float seconds);

} // namespace nacre
