#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "app/nacre/protect_images.h"
#include "app/nacre/sky_options.h"
#include "app/options/view_options.h"
#include "core/mesh/mesh.h"
#include "core/sheet/contact_sheet.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

std::vector<Shot> readShots(const Arguments& arguments, View view) {
    if (!arguments.has("skies")) {
        readSkyWeather(arguments, view);
        return shotsByDistance(view, readEnvironment(arguments, defaultEnvironment), readSky(arguments));
    }
    if (arguments.has("env") || hasSkyOptions(arguments)) {
        throw UsageError("--skies takes the place of --env and the sky's flags");
    }
    return shotsBySky(view);
}

ExitStatus drawSheet(const Arguments& arguments) {
    View view = readView(arguments);
    view.size = arguments.has("size") ? view.size : glm::ivec2(usualShotSide);
    if (view.size != glm::clamp(view.size, smallestShotSide, largestShotSide)) {
        throw UsageError(fmt::format("--size takes sides from {} to {} here, not \"{}\"", smallestShotSide,
                                     largestShotSide, arguments.text("size")));
    }
    const std::vector<Shot> shots = readShots(arguments, view);
    const Path output = arguments.output(".png");
    const Project project = loadProject(fromUtf8(arguments.operand));
    for (const Path& page : sheetPages(project, output)) {
        protectImages(project, arguments.text("env", defaultEnvironment), page);
    }
    const SheetOutcome outcome =
        writeContactSheet({project, shots, arguments.text("mesh", sheetMesh), arguments.text("quality", "")}, output);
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
        {"skies", "", "One picture under each preset of the sky, in place of the three distances"},
    });
    std::erase_if(options, [](const OptionSpec& option) {
        return option.name == "eye" || option.name == "target" || option.name == "fov" || option.name == "turntable";
    });
    std::ranges::find(options, "size", &OptionSpec::name)->help =
        fmt::format("Of one picture, in pixels ({0}x{0})", usualShotSide);
    return {.name = "sheet",
            .operand = "PATH",
            .summary = "Draws a contact sheet: each material on a draped cloth, near, middle and far.",
            .options = withSkyOptions(std::move(options)),
            .run = drawSheet,
            .drawsText = true};
}

} // namespace nacre
