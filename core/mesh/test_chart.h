// Seven balls: one for a material, between two rows of references.
#pragma once

#include <nacre/mesh.h>

namespace nacre {

inline constexpr const char* testChartName = "chart";

/// Slot 0 is in the middle. Slots 1 to 3 are above it and 4 to 6 below it, from left to right.
Mesh makeTestChart();

} // namespace nacre
