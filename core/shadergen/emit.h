// From the intermediate form to Vulkan GLSL, with only what one pipeline needs.
#pragma once

#include "core/shadergen/pipeline.h"
#include "core/shadergen/shader_graph.h"

namespace nacre {

struct ProgramSource {
    std::string vertex;
    std::string fragment;
};

/// Where a program expects a graph's values. It holds for every graph with the same structure key.
struct ProgramLayout {
    struct UniformSlot {
        std::size_t uniform = 0; ///< In ShaderGraph::uniforms.
        std::uint32_t offset = 0;
    };
    struct TextureSlot {
        std::size_t texture = 0; ///< In ShaderGraph::textures.
        std::string name;
    };

    std::uint32_t blockSize = 0;
    std::vector<UniformSlot> uniforms;
    std::vector<TextureSlot> textures;
};

struct GeneratedProgram {
    ProgramSource source;
    ProgramLayout layout;
};

/// What the pipeline does not use leaves no trace in the text, so that variants which work alike are one program.
GeneratedProgram emitProgram(const ShaderGraph& graph, const Pipeline& pipeline);

/// One stage's text: the version line, `defines`, then `files`, each under its own name for error messages.
std::string assembleStage(const std::string& defines, const std::vector<SourceFile>& files);

} // namespace nacre
