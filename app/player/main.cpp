// nacre-player: draws one material from a pack alone, through the runtime that a game links.
#include "app/options/view_options.h"
#include "core/stage/gl_renderer.h"
#include "core/stage/headless_context.h"

namespace nacre {
namespace {

ExitStatus play(const Arguments& arguments) {
    if (const std::string name = arguments.text("view", "shaded"); !surfaceViewNames.find(name)) {
        throw UsageError(fmt::format("--view takes {}, not \"{}\": a pack holds no other view, but nacre render may",
                                     fmt::join(surfaceViewNames.all, ", "), name));
    }
    const View view = readView(arguments);
    const Path output = arguments.output(".png");
    PackSelection selection{arguments.has("material") ? arguments.all("material")
                                                      : std::vector{arguments.text("material")}};
    selection.variant.keywords = keywordsFor(view);
    selection.variant.enable = arguments.all("enable");
    selection.variant.disable = arguments.all("disable");
    selection.variant.quality = arguments.text("quality", selection.variant.quality);
    selection.mesh = arguments.text("mesh", "");
    selection.environment = arguments.text("env", "");

    const Frame frame = composeFrame(loadScene(fromUtf8(arguments.operand), selection), view);
    const HeadlessContext context;
    gl::Device device;
    savePng(renderFrame(device, frame), output);
    return Done;
}

Command playerCommand() {
    return {"", "PACK", "Draws a material from a pack, with the pack's mesh and environment.",
            withViewOptions({
                {"material", "NAME", "Its path in the project, without .nmat; repeat it for a mesh's further slots"},
                {"enable", "FEATURE", "Flips a runtime or dynamic switch on; may be repeated"},
                {"disable", "FEATURE", "Flips one off; may be repeated"},
                {"mesh", "NAME", "One of the pack's meshes (its first)"},
                {"env", "NAME", "One of the pack's environments (its first)"},
            }),
            play};
}

} // namespace
} // namespace nacre

int main(int argc, char** argv) {
    return nacre::runCommand(nacre::playerCommand(), "nacre-player", std::span(argv, argc).subspan(1));
}
