#include "core/shading/problems.h"

#include "core/shadergen/glsl_types.h"
#include "core/texture/image.h"

#include <fmt/format.h>

namespace nacre {
namespace {

std::string signatureOf(std::string_view returned, const std::string& function, std::vector<std::string> parameters,
                        const std::vector<Operand>& arguments, std::span<const ValueType> furtherResults = {}) {
    for (const Operand& argument : arguments) {
        parameters.emplace_back(glslType(argument.wanted));
    }
    for (const ValueType result : furtherResults) {
        parameters.push_back(fmt::format("out {}", glslType(result)));
    }
    return fmt::format("{} {}({})", returned, function, fmt::join(parameters, ", "));
}

/// For an error in the generated code, which calls the functions of nodes and features as their JSON describes them.
std::optional<Diagnostic> wrongSignature(const Path& material, const ShaderGraph& graph, const std::string& message) {
    const auto isNamed = [&](const std::string& function) {
        return message.find('\'' + function + '\'') != std::string::npos;
    };
    const auto blame = [&](const Definition& definition, const std::string& place, const std::string& signature) {
        return Diagnostic{
            Severity::Error, material, place,
            fmt::format("its shader does not compile: {} must define {}", definition.source.name, signature)};
    };
    for (const Operation& operation : graph.operations) {
        const Definition* node = operation.node;
        const std::string_view returned = glslType(operation.results.front());
        // The compiler does not name a function that returns another type.
        if (node != nullptr &&
            (isNamed(operation.function) ||
             (message.find("cannot convert") != std::string::npos && !node->isGeneric() &&
              node->source.text.find(fmt::format("{} {}(", returned, operation.function)) == std::string::npos))) {
            return blame(*node, operation.place,
                         signatureOf(returned, operation.function, {"Fragment"}, operation.arguments,
                                     std::span(operation.results).subspan(1)));
        }
    }
    for (const StepCall& call : graph.steps) {
        if (isNamed(call.function())) {
            const auto subjects = call.inVertexStage ? std::vector<std::string>{"Fragment", "inout Vertex"}
                                                     : std::vector<std::string>{"inout Fragment", "inout Surface"};
            return blame(*call.definition, "features." + call.definition->id,
                         signatureOf("void", call.function(), subjects, call.arguments));
        }
    }
    return std::nullopt;
}

} // namespace

Diagnostic compileProblem(const Path& material, const ShaderGraph& graph, const Failure& failure) {
    if (const std::optional<Diagnostic> problem = failure.message.starts_with("generated:")
                                                      ? wrongSignature(material, graph, failure.message)
                                                      : std::nullopt) {
        return *problem;
    }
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
