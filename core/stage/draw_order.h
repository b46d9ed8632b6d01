// Puts the draws of a scene's parts in order.
#pragma once

#include "core/stage/frame.h"

namespace nacre {

/// Opaque parts by queue, then blended ones by queue and from far to near, each with the passes that its state asks
/// for. The `backdrop` goes behind them all, in its own order.
std::vector<Draw> orderDraws(const Scene& scene, glm::vec3 eye, const std::vector<Draw>& backdrop);

/// Whether its materials were built to cast and take shadows.
bool hasShadowPass(const Scene& scene);

/// Those of the parts that cast a shadow.
std::vector<Draw> shadowDraws(const Scene& scene);

/// How far the scene's materials may move vertices.
float reachOf(const Scene& scene);

} // namespace nacre
