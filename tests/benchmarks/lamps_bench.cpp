// The time that each lamp adds to a frame.
#include "tests/benchmarks/bench.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

namespace nacre::bench {
namespace {

void addLamps(test::RenderRig& rig, std::string_view what, const std::string& features) {
    constexpr int side = 384;
    const Scene scene = rig.build(test::nmat(features)).scene;
    View view = test::planeView(SurfaceView::Shaded, side);
    std::vector<Frame> frames;
    frames.reserve(lampRoleNames.all.size());
    for (const LampRole role : lampRoleNames.values()) {
        view.lamp(role) = Lamp{.kind = role == LampRole::Key ? LampKind::Directional : LampKind::Spot};
        frames.push_back(composeFrame(scene, view));
    }
    const std::vector<double> seconds = timeFrames(rig, frames);
    report(fmt::format("{}: a {} x {} frame with the key light", what, side, side), milliseconds(seconds[0]));
    report("  with the fill light too", milliseconds(seconds[1]));
    report("  with all three", milliseconds(seconds[2]));
}

void run() {
    test::RenderRig rig;
    addLamps(rig, "plain", "");
    addLamps(rig, "glitter", R"("glitter": {})");
    addLamps(rig, "four lobes", R"("anisotropy": {}, "iridescence": {}, "sheen": {}, "clearcoat": {})");
}

const Benchmark lamps("lamps", run);

} // namespace
} // namespace nacre::bench
