// The shape of a gradient or a curve between its stops, for the shader generator and the editors alike.
#pragma once

#include "core/schema/value.h"

namespace nacre {

/// By place. Stops at one place keep their order.
std::vector<Stop> sortedStops(const Ramp& ramp);

/// The curve's slope at each of the sorted stops, chosen so that it never overshoots them: Fritsch and Butland 1984,
/// "A Method for Constructing Local Monotone Piecewise Cubic Interpolants".
std::vector<double> slopesAt(const std::vector<Stop>& sorted);

/// Both are level beyond the first and the last stop.
double curveAt(const Ramp& curve, double place);
/// Blended evenly, in linear light.
glm::dvec3 gradientAt(const Ramp& gradient, double place);

} // namespace nacre
