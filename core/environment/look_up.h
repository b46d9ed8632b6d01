// The resampler's inner loops, on the processor's widest vectors.
#pragma once

#include "core/environment/panorama.h"

#include <cmath>

namespace nacre {

/// Bilinear, one sample for each place. Both coordinates lie in 0..1, and u wraps around. Texels are clipped to
/// `ceiling` before they mix.
void samplePanorama(const Panorama& panorama, std::span<const glm::vec2> places, std::span<glm::vec3> samples,
                    float ceiling = HUGE_VALF);

/// Replaces each slope by its angle.
void takeArcTangents(std::span<float> slopes);

} // namespace nacre
