// Finds a multiplication by the vertex colour, which glTF does by itself and so needs no bake.
#pragma once

#include "core/gltf/export_plan.h"
#include "core/gltf/glb_builder.h"

namespace nacre {

/// Takes that multiplication out of the plan's base colour and opacity, where it is the last thing done to them.
VertexColors takeVertexColors(ExportPlan& plan);

} // namespace nacre
