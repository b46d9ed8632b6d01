// The turn from one point to the next of a spiral that covers a disc or a sphere evenly.
#pragma once

#include <numbers>

namespace nacre {

template <typename Number>
inline constexpr Number goldenAngle = 2 * std::numbers::pi_v<Number> * (2 - std::numbers::phi_v<Number>);

} // namespace nacre
