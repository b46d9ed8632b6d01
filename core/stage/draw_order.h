// Puts the draws of a scene's parts in order.
#pragma once

#include "core/stage/frame.h"

namespace nacre {

/// Opaque parts by queue, then blended ones by queue and from far to near, each with the passes that its state asks
/// for.
std::vector<Draw> orderDraws(const Scene& scene, glm::vec3 eye, const std::optional<Draw>& background);

/// Those of the parts that cast a shadow.
std::vector<Draw> shadowDraws(const Scene& scene);

} // namespace nacre
