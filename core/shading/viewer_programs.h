// The programs of shaders/post, which show materials rather than being one.
#pragma once

#include "core/shadergen/emit.h"

namespace nacre {

/// By the names of core/stage/scene.h.
const std::map<std::string, ProgramSource>& viewerProgramSources();

} // namespace nacre
