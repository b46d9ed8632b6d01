// The programs of shaders/post, which show materials rather than being one.
#pragma once

#include "core/shadergen/emit.h"

namespace nacre {

/// One stage from files of Nacre's own, named as for `builtInSource`. The last holds `main`.
std::string builtInStage(const std::string& defines, const std::vector<std::string>& names);

/// By the names of core/stage/scene.h.
const std::map<std::string, ProgramSource>& viewerProgramSources();
/// Those that differ in GLSL ES 300. It cannot read a multisampled texture, so its tone maps take the samples' average.
const std::map<std::string, ProgramSource>& esViewerProgramSources();

} // namespace nacre
