// nacre-player: draws one material from a pack alone, through the runtime that a game links.
#include "app/options/view_options.h"
#include "core/stage/headless_context.h"
#include "core/stage/screenshot.h"

#include <nacre/models.h>
#include <spdlog/stopwatch.h>

namespace nacre {
namespace {

PackSelection selectModel(const Path& pack, const std::string& name) {
    const PackedModel model = orThrow(orThrow(PackModels::open(pack), pack).find(name), pack);
    if (model.mesh.empty()) {
        throw Error(pack, fmt::format("the model \"{}\" has no mesh here: export it with --mesh", model.name));
    }
    PackSelection selection{.mesh = model.mesh};
    for (const PackedPart& part : model.parts) {
        if (!part.name.empty() && part.material.empty()) {
            throw Error(pack, fmt::format(R"(the part "{}" of "{}" has no material)", part.name, model.name));
        }
        selection.materials.push_back(part.material);
    }
    if (selection.materials.empty()) {
        throw Error(pack, fmt::format("the model \"{}\" has no parts", model.name));
    }
    // Nothing is drawn with those of slots that have no triangles. The last slot has some.
    std::ranges::replace(selection.materials, std::string(), std::string(selection.materials.back()));
    return selection;
}

PackSelection select(const Arguments& arguments) {
    if (!arguments.has("model")) {
        return {.materials =
                    arguments.has("material") ? arguments.all("material") : std::vector{arguments.text("material")},
                .mesh = arguments.text("mesh", "")};
    }
    if (arguments.has("material") || arguments.has("mesh")) {
        throw UsageError("--model brings its own mesh and materials");
    }
    return selectModel(fromUtf8(arguments.operand), arguments.text("model"));
}

Target readApi(const Arguments& arguments) {
    constexpr Names<bool, 2> isEs{{"gl33", "gles30"}};
    return optionValue("api", arguments.text("api", "gl33"), isEs) ? Target::Gles30 : Target::Gl33;
}

constexpr int mostTimedFrames = 10'000;

/// Each is drawn in full and read back, with its programs linked and its textures uploaded before.
void timeFrames(gl::Device& device, const Scene& scene, const View& view, int count) {
    std::vector<double> milliseconds(count);
    for (double& taken : milliseconds) {
        const spdlog::stopwatch stopwatch;
        renderPicture(device, scene, view);
        taken = 1000 * stopwatch.elapsed().count();
    }
    std::ranges::sort(milliseconds);
    fmt::print("{:.2f} ms fastest, {:.2f} ms median\n", milliseconds.front(), milliseconds[milliseconds.size() / 2]);
}

ExitStatus play(const Arguments& arguments) {
    if (const std::string name = arguments.text("view", "shaded"); !surfaceViewNames.find(name)) {
        throw UsageError(fmt::format("--view takes {}, not \"{}\": a pack holds no other view, but nacre render may",
                                     fmt::join(surfaceViewNames.all, ", "), name));
    }
    const View view = readView(arguments);
    const std::vector<Path> outputs = readOutputs(arguments);
    const int timedFrames = arguments.count("measure", mostTimedFrames).value_or(0);
    const Target api = readApi(arguments);
    PackSelection selection = select(arguments);
    selection.variant.target = api;
    selection.variant.keywords = keywordsFor(view);
    selection.variant.enable = arguments.all("enable");
    selection.variant.disable = arguments.all("disable");
    selection.variant.quality = arguments.text("quality", selection.variant.quality);
    selection.environment = arguments.text("env", "");

    const Scene scene = loadScene(fromUtf8(arguments.operand), selection);
    const HeadlessContext context(api);
    gl::Device device;
    saveScreenshots(device, scene, view, outputs);
    if (timedFrames > 0) {
        timeFrames(device, scene, view, timedFrames);
    }
    return Done;
}

Command playerCommand() {
    return {"", "PACK", "Draws a material from a pack, with the pack's mesh and environment.",
            withViewOptions({
                {"material", "NAME", "Its path in the project, without .nmat; repeat it for a mesh's further slots"},
                {"model", "NAME", "In place of --material and --mesh: the path of a .nmodel, without that extension"},
                {"enable", "FEATURE", "Flips a runtime or dynamic switch on; may be repeated"},
                {"disable", "FEATURE", "Flips one off; may be repeated"},
                {"mesh", "NAME", "One of the pack's meshes (its first)"},
                {"env", "NAME", "One of the pack's environments (its first)"},
                {"api", "API", "gl33 or gles30: the kind of context, and the pack's target for it (gl33)"},
                {"measure", "FRAMES", "Draws so many further frames, and prints how long one takes"},
            }),
            play};
}

} // namespace
} // namespace nacre

int main(int argc, char** argv) {
    return nacre::runCommand(nacre::playerCommand(), "nacre-player", std::span(argv, argc).subspan(1));
}
