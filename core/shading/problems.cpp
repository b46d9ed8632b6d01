#include "core/shading/problems.h"

#include <fmt/format.h>

namespace nacre {

std::optional<Diagnostic> programProblem(const Path& material, const Result<CompiledProgram>& program,
                                         const ProjectSettings& settings) {
    if (!program) {
        return Diagnostic{Severity::Error, material, "", "its shader does not compile: " + program.failure().message};
    }
    const auto samplers = std::ranges::count(program->resources(), ResourceKind::Texture, &Resource::kind);
    if (samplers > settings.samplerBudget) {
        return Diagnostic{Severity::Error, material, "",
                          fmt::format("its shader reads {} textures, the lighting's included; the budget is {}",
                                      samplers, settings.samplerBudget)};
    }
    return std::nullopt;
}

Diagnostic textureProblem(const Path& material, const TextureValue& texture, const Diagnostic& cause) {
    return {Severity::Error, material, texture.place, describe(cause)};
}

} // namespace nacre
