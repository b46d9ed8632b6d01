#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "app/nacre/protect_images.h"
#include "app/options/view_options.h"
#include "core/mesh/mesh.h"
#include "core/sheet/contact_sheet.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

ExitStatus drawSheet(const Arguments& arguments) {
    View view = readView(arguments);
    view.size = arguments.has("size") ? view.size : glm::ivec2(usualShotSide);
    if (view.size != glm::clamp(view.size, smallestShotSide, largestShotSide)) {
        throw UsageError(fmt::format("--size takes sides from {} to {} here, not \"{}\"", smallestShotSide,
                                     largestShotSide, arguments.text("size")));
    }
    const Path output = arguments.output(".png");
    const Project project = loadProject(fromUtf8(arguments.operand));
    for (const Path& page : sheetPages(project, output)) {
        protectImages(project, page);
    }
    const SheetOutcome outcome =
        writeContactSheet({project, shotsByDistance(view, arguments.text("env", defaultEnvironment)),
                           arguments.text("mesh", sheetMesh), arguments.text("quality", "")},
                          output);
    report(outcome.problems);
    for (const Path& page : outcome.pages) {
        printResult(toUtf8(page) + '\n');
    }
    return hasErrors(outcome.problems) ? BadInput : Done;
}

} // namespace

Command sheetCommand() {
    std::vector<OptionSpec> options = withViewOptions({
        {"mesh", "MESH", fmt::format("{}, or a model file ({})", fmt::join(builtInMeshNames(), ", "), sheetMesh)},
        {"env", "FILE", "studio, sky, or an equirectangular .hdr or .exr"},
    });
    std::erase_if(options, [](const OptionSpec& option) {
        return option.name == "eye" || option.name == "target" || option.name == "fov" || option.name == "turntable";
    });
    std::ranges::find(options, "size", &OptionSpec::name)->help =
        fmt::format("Of one picture, in pixels ({0}x{0})", usualShotSide);
    return {.name = "sheet",
            .operand = "PATH",
            .summary = "Draws a contact sheet: each material on a draped cloth, near, middle and far.",
            .options = std::move(options),
            .run = drawSheet,
            .drawsText = true};
}

} // namespace nacre
