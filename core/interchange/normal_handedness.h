// Tells from a normal map's pixels which way its green points.
#pragma once

#include "core/texture/image.h"

namespace nacre {

/// A normal map is the gradient of a height, so its two cross derivatives are equal but for the sign of green.
/// Returns their correlation: toward -1 for green up, toward +1 for green down, and near 0 if the map does not tell.
double greenDownEvidence(const Image& normalMap);

} // namespace nacre
