// The pipeline keyword that casts the clouds' shadows on a material. No schema has it, so no pack pays for it.
#pragma once

#include "core/shadergen/pipeline.h"
#include "core/shading/scene_builder.h"

namespace nacre {

/// Adds it only under a sky whose clouds can shade one part of the mesh and not another.
Pipeline withCloudShadows(Pipeline pipeline, const SceneRequest& request);

} // namespace nacre
