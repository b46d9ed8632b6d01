// Makes materials show, in place of their shading, where they leave the ranges of real materials. It judges the
// surface as the shader has it, so graphs and layers count.
#pragma once

#include "core/material/project.h"
#include "core/review/pbr_ranges.h"

namespace nacre {

/// To be drawn shaded, with no tone map. What is within the ranges is grey. Where the project's check is off, the
/// ranges are the lenient ones.
Project withHeatMap(Project project);

/// In sRGB, at its hottest.
std::string heatColorOf(PbrFault fault);

} // namespace nacre
