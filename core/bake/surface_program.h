// A program that writes up to four numbers of a material's surface as a texel of a mesh that is laid flat.
#pragma once

#include "core/shadergen/emit.h"

namespace nacre {

/// It points into the Schema that it was made with.
struct BakeSubject {
    Material material; ///< With its parents resolved.
    const Schema* schema = nullptr;
    Path file;
    FeatureSet running; ///< Their steps fill in the surface.
    /// Those of them that a draw can switch off, through the parameter `bakeSwitchOf` names. Their coats run too.
    FeatureSet switched;
    std::optional<UvTransform> tiling; ///< What the running `uv` feature does, where the texture's reader will do that.
};

struct BakedValue {
    const Definition* feature = nullptr;
    const InputDefinition* input = nullptr;
    const Block* block = nullptr; ///< Null for the input's default.
    std::string function;         ///< Of shaders/post/bake.glsl. Empty for the input as it is.
    int firstChannel = 0;
};

inline constexpr const char* tilingFeature = "uv";

/// The program's parameters, which shaders/post/bake.glsl explains.
inline constexpr const char* bakeEye = "bake.eye";
inline constexpr const char* bakeFootprintScale = "bake.footprintScale";
inline constexpr const char* bakeTurns = "bake.turns";
std::string bakeSwitchOf(const std::string& feature);

/// Whether the step helps to fill in the surface, and so can be baked.
bool fillsSurface(const Step& step);

/// Its graph points into it, so it stays where it is made.
struct SurfaceProgram {
    SurfaceProgram(const BakeSubject& subject, const std::vector<BakedValue>& values);
    SurfaceProgram(const SurfaceProgram&) = delete;
    SurfaceProgram& operator=(const SurfaceProgram&) = delete;

    Definition pass;
    ShaderGraph graph;
    GeneratedProgram program;
};

} // namespace nacre
