#include "core/shading/problems.h"

#include "core/texture/image.h"

#include <fmt/format.h>

namespace nacre {

Diagnostic compileProblem(const Path& material, const ShaderGraph& graph, const Failure& failure) {
    Diagnostic problem{Severity::Error, material, "", "its shader does not compile: " + failure.message};
    for (const Operation& operation : graph.operations) {
        if (operation.ownSource && failure.message.starts_with(operation.ownSource->name + ':')) {
            const std::string located = failure.message.substr(operation.ownSource->name.size() + 1);
            return {Severity::Error, material, operation.place, "line " + located};
        }
        if (operation.node != nullptr && failure.message.starts_with(operation.node->source.name + ':')) {
            problem.place = operation.place;
            break;
        }
    }
    return problem;
}

std::optional<Diagnostic> programProblem(const Path& material, const ShaderGraph& graph,
                                         const Result<CompiledProgram>& program, const ProjectSettings& settings) {
    if (!program) {
        return compileProblem(material, graph, program.failure());
    }
    const auto samplers = std::ranges::count(program->resources(), ResourceKind::Texture, &Resource::kind);
    if (samplers > settings.samplerBudget) {
        return samplersProblem(material, graph, samplers, settings);
    }
    return std::nullopt;
}

Diagnostic samplersProblem(const Path& material, const ShaderGraph& graph, std::size_t samplers,
                           const ProjectSettings& settings) {
    std::map<std::string, int> byOwner;
    for (const TextureValue& texture : graph.textures) {
        ++byOwner[texture.stem.substr(0, texture.stem.find('_'))];
    }
    std::string owners;
    for (const auto& [owner, count] : byOwner) {
        owners += fmt::format("{} {} ({})", owners.empty() ? ". They are for:" : ",", owner, count);
    }
    return {Severity::Error, material, "",
            fmt::format("its shader reads {} textures, the lighting's included; the budget is {}{}", samplers,
                        settings.samplerBudget, owners)};
}

Diagnostics textureProblems(const Path& material, const TextureValue& texture, const Diagnostic& cause) {
    const std::vector<Path> files = texture.recipe.files();
    const Path& failed = std::ranges::count(files, cause.file) > 0 ? cause.file : files.front();
    Diagnostics problems;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const auto blame = [&](const Diagnostic& fault) {
            const std::string& place = index == 0 ? texture.place : texture.passengerPlaces.at(index - 1);
            problems.push_back({Severity::Error, material, place, describe(fault)});
        };
        if (files[index] == failed) {
            blame(cause);
            continue;
        }
        try {
            inspectImage(files[index]);
        } catch (const Error& error) {
            blame(error.diagnostic());
        }
    }
    return problems;
}

} // namespace nacre
