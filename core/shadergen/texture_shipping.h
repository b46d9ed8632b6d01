// Fits a graph's textures to a family of GPUs. Its code stays the same.
#pragma once

#include "core/material/project_settings.h"
#include "core/shadergen/shader_graph.h"

namespace nacre {

/// `graph` was lowered from `material`. `settings` give the family's largest side.
void shipTextures(ShaderGraph& graph, const Material& material, const Schema& schema, const ProjectSettings& settings,
                  TextureFamily family);

} // namespace nacre
