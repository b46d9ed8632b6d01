// The greatest heights around each texel of a height map. A ray that stays above one cannot hit anything under it.
#pragma once

#include "core/texture/raster.h"

namespace nacre {

/// Half the sides of the squares that the ceilings cover. shaders/features/parallax.glsl holds the same numbers.
inline constexpr std::array ceilingRadiiTexels{3, 9, 27};

/// Calls `body(y, row)` for each row, in parallel. With four channels, a texel holds its height and then its
/// ceilings; with two, its height and the middle one. The squares wrap around the edges, which also covers all that a
/// clamped or mirrored texture has there.
void forEachRowWithCeilings(const Raster<float>& heights, std::size_t channels,
                            const std::function<void(int, std::span<float>)>& body);

} // namespace nacre
