// A garment from small layered textures, against the same garment baked into one 4096 map.
#include "core/base/color.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

namespace nacre::bench {
namespace {

using namespace nacre::test;

constexpr double turn = glm::radians(360.0);
constexpr double weaveTiling = 96;
constexpr double printTiling = 10;

// Each part of the design is a function of UV in linear light, so that the truth is known at any zoom.
glm::dvec3 blocks(glm::dvec2 uv) {
    return glm::mix(glm::dvec3(0.05, 0.1, 0.4), glm::dvec3(0.5, 0.1, 0.05),
                    glm::smoothstep(-0.2, 0.2, std::sin(turn * uv.y)));
}

double weave(glm::dvec2 uv) {
    return 0.7 + 0.3 * std::sin(4 * turn * uv.x) * std::sin(4 * turn * uv.y);
}

double print(glm::dvec2 uv) {
    const glm::dvec2 fromCenter = glm::fract(uv) - 0.5;
    const double petals = 0.3 + 0.1 * std::cos(5 * std::atan2(fromCenter.y, fromCenter.x));
    return glm::smoothstep(-0.004, 0.004, petals - glm::length(fromCenter));
}

double mottle(glm::dvec2 uv) {
    return 0.85 + 0.15 * std::sin(3 * turn * uv.x + 2 * std::sin(2 * turn * uv.y));
}

glm::dvec3 garment(glm::dvec2 uv) {
    return glm::mix(blocks(uv), glm::dvec3(0.8), print(uv * printTiling)) * weave(uv * weaveTiling) * mottle(uv);
}

void bake(const RenderRig& rig, const std::string& name, int side, const std::function<glm::dvec3(glm::dvec2)>& color) {
    rig.scratch().write(name + ".bmp", paint(side, side, [&](int x, int y) {
                            const glm::vec3 linear(color((glm::dvec2(x, y) + 0.5) / static_cast<double>(side)));
                            const auto level = [](float value) {
                                return qRound(255 * linearToSrgb(value));
                            };
                            return qRgb(level(linear.r), level(linear.g), level(linear.b));
                        }));
}

/// At a zoom of 8, a 4096 map has one texel for each pixel.
double errorAtZoom(RenderRig& rig, const Scene& scene, float zoom) {
    View view = planeView(SurfaceView::BaseColor, 512);
    view.fovDegrees = glm::degrees(2 * std::atan(std::tan(glm::radians(view.fovDegrees / 2)) / zoom));
    const LinearImage image = rig.linear(scene, view);
    double squares = 0;
    for (const glm::ivec2 pixel : pixelsOf(view.size)) {
        const glm::dvec3 error = glm::dvec3(image.at(pixel)) - garment(planeUv(rayThrough(view, pixel).onPlane()));
        squares += glm::dot(error, error) / 3;
    }
    return std::sqrt(squares / (view.size.x * view.size.y));
}

double megabytesOf(const Scene& scene) {
    double bytes = 0;
    for (const TextureBinding& texture : scene.materials.front().bindings.textures) {
        bytes += static_cast<double>(texture.ktx2.size);
    }
    return bytes / 1e6;
}

void run() {
    RenderRig rig;
    const auto grey = [](double (*part)(glm::dvec2)) {
        return [part](glm::dvec2 uv) {
            return glm::dvec3(part(uv));
        };
    };
    bake(rig, "blocks", 128, blocks);
    bake(rig, "print", 512, grey(print));
    bake(rig, "weave", 64, grey(weave));
    bake(rig, "mottle", 128, grey(mottle));
    bake(rig, "4096", 4096, garment);
    bake(rig, "1024", 1024, garment);
    const auto oneMap = [](const char* name) {
        return nmat(fmt::format(R"("surface": {{"baseColor": {{"texture": "{}.bmp"}}}})", name));
    };
    const std::string layered = nmat(fmt::format(R"("layers": {{
        "blend1": "cover", "color1": {{"texture": "blocks.bmp"}},
        "blend2": "cover", "set2": "uv1", "tiling2": {}, "color2": 0.8, "mask2": {{"texture": "print.bmp", "colorSpace": "srgb"}},
        "blend3": "multiply", "set3": "uv2", "tiling3": {}, "color3": {{"texture": "weave.bmp"}},
        "blend4": "multiply", "set4": "uv3", "color4": {{"texture": "mottle.bmp"}}}})",
                                                 printTiling, weaveTiling));

    for (const float zoom : {8.3F, 16.6F, 33.2F}) {
        const auto error = [&](const std::string& material) {
            return fmt::format("{:.4f}", errorAtZoom(rig, rig.scene(material), zoom));
        };
        report(fmt::format("RMS error of four layers, where a 4096 texel spans {:.0f} px", zoom / 8), error(layered),
               "at most the 4096 map's " + error(oneMap("4096")));
    }
    report("memory: one 1024 map", fmt::format("{:.2f} MB", megabytesOf(rig.scene(oneMap("1024")))));
    report("memory: four layers", fmt::format("{:.2f} MB", megabytesOf(rig.scene(layered))), "less");

    for (const char* mesh : {"cloth", "plane"}) {
        View view = mesh == std::string("plane") ? planeView(SurfaceView::Shaded, 1024) : View();
        view.toneMap = ToneMap::Neutral;
        view.backdrop = Backdrop::Environment;
        const std::vector<double> seconds =
            timeFrames(rig, {composeFrame(rig.scene(oneMap("4096"), mesh, view.toneMap), view),
                             composeFrame(rig.scene(layered, mesh, view.toneMap), view)});
        report(fmt::format("1024x1024 frame of the {}: one 4096 map", mesh), milliseconds(seconds[0]));
        report("  added by four layers", fmt::format("{:.0f}%", 100 * (seconds[1] / seconds[0] - 1)), "13%");
    }
}

const Benchmark registration("layers", run);

} // namespace
} // namespace nacre::bench
