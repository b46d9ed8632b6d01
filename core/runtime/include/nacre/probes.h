// What a game supplies to materials with the `probes` feature.
#pragma once

#include <nacre/frame.h>
#include <nacre/probe_column.h>

namespace nacre {

/// Three bands of spherical harmonics, as a polynomial in the unit normal. Its value is the radiance of a white matte
/// surface that faces that way in world space.
struct LightProbe {
    using Terms = std::array<float, 4>;

    std::array<Terms, 3> linear{};    ///< For red, green and blue: the factors of x, y, z and 1.
    std::array<Terms, 3> quadratic{}; ///< Likewise, of xy, yz, zx and zz.
    Terms saddle{};                   ///< The factor of xx - yy in red, green and blue.
};

/// Laid out as the std140 block of shaders/lib/vertex.glsl.
struct ProbeBlock {
    static constexpr const char* name = "Probes";

    std::array<LightProbe, 8> probes{}; ///< Evenly spaced, from the bottom up.
    float bottom = 0;                   ///< The world height of the first.
    float probesPerHeight = 1;
    std::array<float, 2> padding{};
};
static_assert(sizeof(ProbeBlock) == 912);

/// Of `frame`, only the environment's turn and scale count. Keep the result until one of these changes.
Result<ProbeBlock> projectProbes(const ProbeColumn& column, const Environment& environment, const FrameBlock& frame);

} // namespace nacre
