// The references of the test chart: black, grey and white non-metals, rough and smooth.
#pragma once

#include "core/inspect/legend.h"
#include "core/shading/scene_builder.h"

namespace nacre {

/// Whether it is for the chart, and has no materials for the references yet.
bool lacksChartMaterials(const SceneRequest& request);

/// Its first material stays, in the middle. The others exist in memory alone.
SceneRequest withChartMaterials(SceneRequest request);

Legend chartLegend();

} // namespace nacre
