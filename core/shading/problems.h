// What can go wrong in building a valid material, worded once for the preview and the export.
#pragma once

#include "core/compile/program_cache.h"

namespace nacre {

/// That the program does not compile, or that it reads more textures than the project allows.
std::optional<Diagnostic> programProblem(const Path& material, const ShaderGraph& graph,
                                         const Result<CompiledProgram>& program, const ProjectSettings& settings);

/// The compiler's `failure`, blamed on the node in whose GLSL it lies, if there is one.
Diagnostic compileProblem(const Path& material, const ShaderGraph& graph, const Failure& failure);

/// That a program of `graph` reads that many textures, with the features and nodes that they are for.
Diagnostic samplersProblem(const Path& material, const ShaderGraph& graph, std::size_t samplers,
                           const ProjectSettings& settings);

/// An image that cannot be used is blamed on each input that names it. `cause` stopped the texture at its first such
/// image, so the headers of its others are looked at too. Never empty.
Diagnostics textureProblems(const Path& material, const TextureValue& texture, const Diagnostic& cause);

} // namespace nacre
