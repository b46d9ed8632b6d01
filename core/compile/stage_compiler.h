// Compiles one stage of Vulkan GLSL to every target, in process.
#pragma once

#include <nacre/shading.h>

#include <array>

namespace nacre {

enum class Stage { Vertex, Fragment };

struct CompiledStage {
    std::array<Blob, 2> code; ///< By Target.
    std::vector<Resource> resources;
};

/// A failure's message holds the compiler's first error, with its GLSL file and line. Safe on any thread.
Result<CompiledStage> compileStage(Stage stage, const std::string& source);

} // namespace nacre
