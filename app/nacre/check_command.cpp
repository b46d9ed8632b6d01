#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/pack/export.h"

#include <fmt/format.h>

namespace nacre {
namespace {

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

Command checkCommand() {
    return {"check", "PATH", "Finds all that would fail an export.", {jsonOption()}, check};
}

} // namespace nacre
