#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/models/assignment_checks.h"
#include "core/pack/export.h"
#include "core/review/review.h"

#include <fmt/format.h>

namespace nacre {
namespace {

ExitStatus check(const Arguments& arguments) {
    Diagnostics problems;
    try {
        const Project project = loadProject(fromUtf8(arguments.operand));
        problems = checkProject(project);
        if (absolutePath(fromUtf8(arguments.operand)) == project.folder) {
            appendNew(problems, checkAssignments(project, ModelCheck::HasTheParts));
        }
        ImageSamples samples;
        std::ranges::move(reviewProject(project, samples).problems, std::back_inserter(problems));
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
    return hasErrors(problems) || (arguments.has("fail-on-warnings") && !problems.empty()) ? BadInput : Done;
}

} // namespace

Command checkCommand() {
    return {"check",
            "PATH",
            "Finds all that would fail an export, values that no real material has, and wrong names.",
            {jsonOption(), {"fail-on-warnings", "", "Exits with 1 for a warning too"}},
            check};
}

} // namespace nacre
