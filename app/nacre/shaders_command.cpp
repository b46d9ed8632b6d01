// The command that writes a project's shaders out for other tools.
#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/material/validation.h"
#include "core/pack/stage_files.h"

#include <fmt/format.h>

namespace nacre {
namespace {

ExitStatus writeShaders(const Arguments& arguments) {
    const Path folder = fromUtf8(arguments.text("output"));
    const Project project = loadProject(fromUtf8(arguments.operand));
    if (project.members.empty()) {
        throw Error(project.folder, "there is no .nmat file in this folder");
    }
    if (reportFindsErrors(validateProject(project))) {
        return BadInput;
    }
    std::string list;
    for (const Path& file : writeStageFiles(planVariants(project, project.settings.programBudget), folder)) {
        list += toUtf8(file) + '\n';
    }
    printResult(list);
    return Done;
}

} // namespace

Command shadersCommand() {
    return {"shaders",
            "PATH",
            "Writes each distinct stage as stand-alone Vulkan GLSL.",
            {{"output", "DIR", "The folder for the .vert and .frag files", 'o'}},
            writeShaders};
}

} // namespace nacre
