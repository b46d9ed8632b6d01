// Compiles one stage of Vulkan GLSL for some targets, in process.
#pragma once

#include "core/material/project_settings.h"

#include <nacre/reflection.h>

#include <array>

namespace nacre {

class StageFamily;

enum class Stage { Vertex, Fragment };

/// Counted in the optimised SPIR-V, so the same whichever targets are made. A loop's body counts once.
struct ShaderCost {
    std::size_t instructions = 0; ///< Arithmetic, comparisons, conversions, fetches and branches; not moves or loads.
    std::size_t textureFetches = 0;
    std::size_t loops = 0;
    std::size_t samplers = 0;
    std::size_t codeBytes = 0; ///< Of the SPIR-V that ships. Each target's own size is that of its blob.

    bool operator==(const ShaderCost&) const = default;
};

struct CompiledStage {
    std::array<Blob, targetNames.all.size()> code; ///< By Target. Empty for those that were not asked for.
    std::vector<Resource> resources;               ///< By set and binding.
    std::vector<VertexInput> inputs;               ///< Of a vertex stage.
    ShaderCost cost;

    Blob& operator[](Target target) { return code[static_cast<std::size_t>(target)]; }
    const Blob& operator[](Target target) const { return code[static_cast<std::size_t>(target)]; }

    /// One for each resource. Blocks and textures are each numbered from zero, with no gaps.
    std::vector<Slot> slots() const;
};

/// A failure's message holds the compiler's first error, and starts with its GLSL file and line. With no targets, only
/// the cost and the reflection are made. A `family` changes only the time that it takes. Safe on any thread.
Result<CompiledStage> compileStage(Stage stage, const std::string& source, const std::vector<Target>& targets,
                                   StageFamily* family = nullptr);

} // namespace nacre
