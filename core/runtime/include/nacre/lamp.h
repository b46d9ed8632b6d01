// The three lamps of a frame, in the terms of KHR_lights_punctual and as the shaders read them.
#pragma once

#include <array>
#include <limits>

namespace nacre {

using Float3 = std::array<float, 3>;

/// Only the key light casts shadows.
enum class LampRole { Key, Fill, Rim };
enum class LampKind { Directional, Point, Spot };

struct PunctualLamp {
    LampKind kind = LampKind::Directional;
    /// The irradiance on a surface that faces it: from a point or a spot, at a distance of 1. Black is off.
    Float3 color{};
    Float3 direction{0, -1, 0}; ///< The way that it shines, of length 1.
    Float3 position{};
    float range = std::numeric_limits<float>::infinity(); ///< Where its light has faded to nothing.
    float innerConeRadians = 0;                           ///< From the axis. It fades between the two.
    float outerConeRadians = 0.7853982F;
};

/// What makes a lamp a point or a spot. `setLamp` fills it in.
struct LampShape {
    Float3 position{};
    float isPlaced = 0; ///< 1, or 0 for a lamp at infinity.
    float coneScale = 0;
    float coneOffset = 1;
    float inverseSquareRange = 0;
    float padding = 0;
};

/// The fill or the rim light.
struct ExtraLamp {
    Float3 toLight{0, 1, 0};
    float padding = 0;
    Float3 color{};
    float morePadding = 0;
    LampShape shape;
};

} // namespace nacre
