// A stroke on a 2048 flow map, against building the whole map's texture again.
#include "core/flow/flow_texture.h"
#include "core/flow/model_surface.h"
#include "core/mesh/mesh.h"
#include "tests/benchmarks/bench.h"
#include "tests/flow/sample_maps.h"

#include <fmt/format.h>

namespace nacre::bench {
namespace {

constexpr int side = 2048;
constexpr int moves = 40;
constexpr Brush brush{.size = 128.0F / side};

std::string kibibytes(std::size_t bytes) {
    return fmt::format("{} KiB", bytes / 1024);
}

void run() {
    const FlowMap original = test::noisyMap({side, side});
    FlowTexture texture(original);
    FlowMap map = original;
    std::size_t uploadedBytes = 0;
    FlowTiles replaced;
    // The texture catches up after every move, as on a machine that draws as fast as the pen reports.
    const auto strokeAlong = [&](Stroke stroke, const std::function<PenPoint(float share)>& penAt) {
        uploadedBytes = 0;
        replaced.clear();
        for (int move = 0; move <= moves; ++move) {
            replaced.merge(stroke.moveTo(map, penAt(static_cast<float>(move) / moves)));
            for (const TexturePatch& patch : texture.catchUp(map)) {
                uploadedBytes += patch.rgba.size();
            }
        }
        map = original;
        texture.catchUp(map);
    };
    const auto flat = [&] {
        strokeAlong(test::flatStroke(map, brush), [](float share) { return PenPoint{{600 + 640 * share, 1000, 0}}; });
    };
    const auto sphere = std::make_shared<ModelSurface>(loadMesh("sphere"), std::set{0U});
    const auto onModel = [&] {
        strokeAlong({sphere, brush}, [&](float share) {
            const SurfaceHit hit = sphere->pick({{share - 0.5F, 0.1F, 3}}).value_or(SurfaceHit{});
            return PenPoint{hit.chart.position, hit.normal};
        });
    };
    std::size_t wholeBytes = 0;
    const std::vector<double> seconds =
        timeSideBySide({onModel, flat, [&] { wholeBytes = buildFlowTexture(map).size; }});

    report("one move of a 128-texel comb on the flat map, with its mips", milliseconds(seconds[1] / moves));
    report("the same on the sphere", milliseconds(seconds[0] / moves));
    report("the whole map's texture", milliseconds(seconds[2]));
    report("upload for one move", kibibytes(uploadedBytes / moves), "its own rectangle");
    report("upload of the whole map", kibibytes(wholeBytes));
    report("undo step of a stroke 640 texels long", kibibytes(2 * replaced.size() * sizeof(Tile<FlowTexel>)));
    report("the whole map in memory", kibibytes(map.grid().count() * sizeof(Tile<FlowTexel>)));
}

const Benchmark paint("paint", run);

} // namespace
} // namespace nacre::bench
