#include "core/inspect/pixel_probe.h"

#include "core/inspect/inspected_graph.h"
#include "core/schema/state_fields.h"
#include "core/stage/gl_renderer.h"

namespace nacre {
namespace {

/// The pixel is drawn with the aligned block around it, so that derivatives and dither are those of the picture.
constexpr int blockSide = 4;

} // namespace

std::vector<Reading> readPixel(gl::Device& device, const Scene& scene, View view,
                               const std::vector<Inspection>& readings, glm::ivec2 pixel) {
    const glm::ivec2 fromBottom(pixel.x, view.size.y - 1 - pixel.y);
    const glm::ivec2 inBlock = fromBottom % blockSide;
    view.portion = {fromBottom - inBlock, glm::ivec2(blockSide)};
    view.effects = {};
    view.surfaceView = SurfaceView::Emissive;
    Frame whole = composeFrame(scene, view);
    std::erase_if(whole.draws, [](const Draw& draw) {
        return std::ranges::count(draw.shading.parameters, probeMarker, &Parameter::name) == 0;
    });

    std::vector<Reading> found;
    for (const Inspection& reading : readings) {
        Frame frame = whole;
        for (Draw& draw : frame.draws) {
            draw.shading.set(switchOf(reading), {1});
            for (const StateSetting& setting : reading.state) {
                applySetting(setting, draw.shading.state);
            }
        }
        const glm::vec4 texel = renderValues(device, frame)[inBlock.y * blockSide + inBlock.x];
        if (texel.a == 1) {
            found.push_back({reading, texel});
        }
        // Only the light depends on the shadows, and it is read first.
        if (std::optional<ShadowPass>& shadow = whole.shadow) {
            shadow->draws.clear();
        }
    }
    return found;
}

} // namespace nacre
