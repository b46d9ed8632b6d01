// The command that writes a pack.
#include "app/nacre/commands.h"
#include "app/nacre/interrupt.h"
#include "app/nacre/output.h"
#include "app/nacre/sky_options.h"
#include "core/base/paths.h"
#include "core/live/watch.h"
#include "core/pack/export.h"
#include "core/pack/export_files.h"

#include <fmt/format.h>
#include <spdlog/details/os.h>
#include <spdlog/spdlog.h>

namespace nacre {
namespace {

void readList(const Arguments& arguments, const std::string& option, std::vector<std::string>& list) {
    if (arguments.has(option)) {
        list = arguments.all(option);
        std::erase(list, "none");
    }
}

/// Empty if the option was not given.
Path optionalPath(const Arguments& arguments, const std::string& option) {
    if (arguments.has(option) && arguments.text(option).empty()) {
        throw UsageError(fmt::format("--{} takes a path", option));
    }
    return fromUtf8(arguments.text(option, ""));
}

std::string toText(const ExportReport& result) {
    constexpr std::size_t largestShown = 3;
    const PackSizes& sizes = result.sizes;
    std::vector<std::string> programs;
    programs.reserve(sizes.programs.size());
    for (const auto& [target, bytes] : sizes.programs) {
        programs.push_back(fmt::format("{} {}", targetNames[target], sizeText(bytes)));
    }
    std::vector<std::string> largest;
    for (const auto& [item, bytes] : std::span(sizes.largest).first(std::min(sizes.largest.size(), largestShown))) {
        const std::string kind = (item.target ? targetNames[*item.target] + ' ' : "") + packItemKindNames[item.kind];
        largest.push_back(fmt::format("{} ({}) {}", item.name, kind, sizeText(bytes)));
    }
    std::string formats;
    for (const auto& [format, count] : result.textureFormats) {
        formats += fmt::format("{}{} {}", formats.empty() ? "" : ", ", count, findTextureFormat(format)->name);
    }
    return fmt::format("  stages    {} compiled, {} from the cache\n  programs  {}\n  textures  {}\n"
                       "  data      textures {}, meshes {}, environments {}, index {}\n  largest   {}\n",
                       result.compiledStages, result.stages - result.compiledStages, fmt::join(programs, ", "),
                       formats.empty() ? "none" : formats, sizeText(sizes.textures), sizeText(sizes.meshes),
                       sizeText(sizes.environments), sizeText(sizes.index), fmt::join(largest, ", "));
}

/// One line that overwrites itself, and is gone at the end.
void showOnTerminal(const ExportProgress& progress) {
    const std::string line = fmt::format("programs {}/{}, textures {}/{}", progress.programsDone, progress.programs,
                                         progress.texturesDone, progress.textures);
    const bool isDone = progress.programsDone == progress.programs && progress.texturesDone == progress.textures;
    fmt::print(stderr, "{}\r", isDone ? std::string(line.size(), ' ') : line);
}

void tellOfFailure(const Arguments& arguments, const Diagnostics& problems) {
    report(problems);
    if (arguments.has("watch")) {
        spdlog::info("{} is not up to date; watching for the next change", arguments.text("output"));
    }
}

ExportReport exportAndTell(const Arguments& arguments, const Project& project, const Path& output,
                           const ExportOptions& options) {
    ExportReport result = exportPack(project, output, options);
    if (result.cancelled) {
        return result;
    }
    if (hasErrors(result.problems)) {
        tellOfFailure(arguments, result.problems);
        return result;
    }
    report(result.problems);
    printResult(fmt::format("{}: {}, {}, {}, {}\n{}", toUtf8(output), counted(result.materials, "material"),
                            counted(result.programs, "program"), counted(result.textures, "texture"),
                            megabytes(result.bytes), arguments.has("watch") ? "" : toText(result)));
    if (!arguments.has("watch") || arguments.has("list-files")) {
        printFilesTakenIn(arguments, filesTakenIn(project, options, result));
    }
    return result;
}

ExitStatus exportProject(const Arguments& arguments) {
    if (lowerCaseExtension(fromUtf8(arguments.text("output"))) == ".glb") {
        if (arguments.has("watch")) {
            throw UsageError("--watch goes with a .npack");
        }
        requireSkyAmong(arguments, {});
        return exportModel(arguments);
    }
    if (arguments.has("size")) {
        throw UsageError("--size goes with a .glb");
    }
    const Path output = arguments.output(packExtension);
    ExportOptions options;
    readList(arguments, "mesh", options.meshes);
    options.environments = {hasSkyOptions(arguments) ? skyEnvironment : defaultEnvironment};
    readList(arguments, "env", options.environments);
    options.header = optionalPath(arguments, "header");
    options.depfile = optionalPath(arguments, "depfile");
    if (arguments.has("header") && arguments.has("depfile") && isSameFile(options.header, options.depfile)) {
        throw UsageError("--header and --depfile name the same file");
    }
    options.looseFolder = optionalPath(arguments, "loose");
    requireSkyAmong(arguments, options.environments);
    options.sky = readSky(arguments);
    const TextureFamily family = optionValue("textures", arguments.text("textures", "raw"), textureFamilyNames);
    std::set<Target> targets;
    for (const std::string& list : arguments.all("targets")) {
        for (const std::string& name : split(list, ',')) {
            targets.insert(optionValue("targets", name, targetNames));
        }
    }

    if (spdlog::details::os::in_terminal(stderr) && !arguments.has("verbose")) {
        options.progress = showOnTerminal;
    }

    const Path path = fromUtf8(arguments.operand);
    if (arguments.has("watch")) {
        options.cancel = catchInterrupts();
    }
    const auto exportOnce = [&](Project project) {
        options.packsModels = absolutePath(path) == project.folder;
        if (!targets.empty()) {
            project.settings.targets.assign(targets.begin(), targets.end());
        }
        project.settings.textures = arguments.has("textures") ? family : project.settings.textures;
        return exportAndTell(arguments, project, output, options);
    };
    if (!arguments.has("watch")) {
        return hasErrors(exportOnce(loadProject(path)).problems) ? BadInput : Done;
    }
    exportOnEachChange(path, options, exportOnce,
                       [&](const Diagnostic& problem) { tellOfFailure(arguments, {problem}); });
    return Done;
}

} // namespace

Command exportCommand() {
    return {"export", "PATH", "Compiles every variant of a material or a project into a pack.",
            withSkyOptions({
                {"output", "OUT.npack", "The pack to write, or a .glb for one material", 'o'},
                {"targets", "LIST", "Some of gl33,gles30,vulkan,hlsl,metal (as in nacre.json, or gl33,vulkan)"},
                {"textures", "FAMILY", "desktop, astc, etc2 or raw (as in nacre.json, or raw)"},
                {"mesh", "MESH", "A mesh or a .nmodel for the player, or none; may be repeated (sphere)"},
                {"env", "FILE", "An environment: a file, studio, sky or none; may be repeated (studio)"},
                {"size", "N", "For a .glb: the longer side of baked textures (as their detail needs)"},
                {"header", "FILE.h", "Also write the names of materials and parameters for C and C++"},
                {"loose", "DIR", "Also write the pack's content as plain shader, JSON and KTX2 files"},
                {"list-files", "", "Name every file that was taken in, and not only those outside the project"},
                {"depfile", "FILE.d", "Also write a Make rule with the files that the pack was made from"},
                {"watch", "", "Export again after each change, until Ctrl+C, so that a running game follows"},
            }),
            exportProject};
}

} // namespace nacre
