// The commands that report on a project: variants and check.
#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/material/validation.h"
#include "core/pack/export.h"
#include "core/shadergen/variant_plan.h"

#include <fmt/format.h>

namespace nacre {
namespace {

ExitStatus printVariants(const Arguments& arguments) {
    const Project project = loadProject(fromUtf8(arguments.operand));
    const Diagnostics problems = validateProject(project);
    report(problems);
    if (hasErrors(problems)) {
        return BadInput;
    }
    const VariantCounts counts = countVariants(planVariants(project), project.settings);
    if (arguments.has("json")) {
        OrderedJson materials = OrderedJson::array();
        for (const VariantCounts::PerMaterial& material : counts.materials) {
            materials.push_back(
                {{"name", material.name}, {"needed", material.needed}, {"programs", material.programs}});
        }
        printJson({{"possible", counts.possible},
                   {"needed", counts.needed},
                   {"programs", counts.programs},
                   {"materials", materials}});
        return Done;
    }
    std::string text = fmt::format("possible  {}\nneeded    {}\nprograms  {}\n\nneeded  programs  material\n",
                                   counts.possible, counts.needed, counts.programs);
    for (const VariantCounts::PerMaterial& material : counts.materials) {
        text += fmt::format("{:>6}  {:>8}  {}\n", material.needed, material.programs, material.name);
    }
    printResult(text);
    return Done;
}

ExitStatus check(const Arguments& arguments) {
    Diagnostics problems;
    try {
        problems = checkProject(loadProject(fromUtf8(arguments.operand)));
    } catch (const Error& error) {
        problems.push_back(error.diagnostic());
    }
    constexpr Names<Severity, 2> severityNames{{"warning", "error"}};
    if (arguments.has("json")) {
        OrderedJson list = OrderedJson::array();
        for (const Diagnostic& problem : problems) {
            list.push_back({{"severity", severityNames[problem.severity]},
                            {"file", toUtf8(problem.file)},
                            {"place", problem.place},
                            {"message", describe({problem.severity, {}, problem.place, problem.message})}});
        }
        printJson({{"problems", list}});
    } else {
        report(problems);
        const std::size_t errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity);
        printResult(fmt::format("{}, {}\n", counted(errors, "error"), counted(problems.size() - errors, "warning")));
    }
    return hasErrors(problems) ? BadInput : Done;
}

} // namespace

Command variantsCommand() {
    return {
        "variants", "PATH", "Counts the shader variants of a material or a project.", {jsonOption()}, printVariants};
}

Command checkCommand() {
    return {"check", "PATH", "Finds all that would fail an export.", {jsonOption()}, check};
}

} // namespace nacre
