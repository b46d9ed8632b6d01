// The accelerated relief against linear-plus-binary search: height fetches, added frame time, and error.
#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/texture/texture_builder.h"
#include "tests/benchmarks/bench.h"
#include "tests/parallax/ray_cast.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <random>

namespace nacre::bench {
namespace {

using namespace test;

constexpr int frameSide = 1024;

/// Round pebbles of many sizes, on a gently rolling ground.
QImage paintPebbles(unsigned seed) {
    constexpr int side = 1024;
    constexpr int pebbleCount = 150;
    std::mt19937 random(seed);
    std::vector<glm::dvec3> pebbles(pebbleCount);
    std::ranges::generate(pebbles, [&] {
        return glm::dvec3{pick(random, 1000) / 1000.0, pick(random, 1000) / 1000.0, 0.015 + pick(random, 45) / 1000.0};
    });
    return paintHeights(side, [&](glm::dvec2 uv) {
        double height = 0.15 + 0.1 * std::sin(glm::radians(720 * uv.x)) * std::sin(glm::radians(1080 * uv.y));
        for (const glm::dvec3& pebble : pebbles) {
            const double x = std::remainder(uv.x - pebble.x, 1.0);
            const double y = std::remainder(uv.y - pebble.y, 1.0);
            const double riseSquared = pebble.z * pebble.z - x * x - y * y;
            height = riseSquared > 0 ? std::max(height, 16 * std::sqrt(riseSquared)) : height;
        }
        return height;
    });
}

/// The same program, but that it counts its fetches of the height as it runs, and writes the count as blue.
Scene countingFetches(Scene scene) {
    Blob& stage = scene.materials.front().program.fragment;
    QString text = QString::fromStdString(std::string(stage.text()));
    text.replace(QRegularExpression(R"(texture(Grad|Lod|)\(parallax_height)"),
                 R"(countFetch() * texture\1(parallax_height)");
    text.replace("void main()", "float fetches = 0.0;\nfloat countFetch() { ++fetches; return 1.0; }\nvoid shade()");
    text += "void main() { shade(); outColor.b = fetches; }\n";
    stage = makeBlob(text.toStdString());
    return scene;
}

struct Figures {
    double fetches = 0;     ///< For each pixel.
    double errorTexels = 0; ///< The mean distance from the ray cast, in texels of a 1024 map.
};

Figures measure(const LinearImage& image, const std::vector<glm::ivec2>& pixels, const std::vector<glm::dvec2>& truth) {
    Figures figures;
    const auto count = static_cast<double>(pixels.size());
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        const glm::dvec4 shown = image.at(pixels[index]);
        figures.fetches += shown.b / count;
        figures.errorTexels += 1024 * glm::distance(shownUv(shown), truth[index]) / count;
    }
    return figures;
}

void compareOn(RenderRig& rig, const Path& file) {
    const auto sceneIn = [&](std::string_view mode, bool enabled) {
        return rig.scene(nmat(fmt::format(R"({},
            "parallax": {{"enabled": {}, "mode": "{}", "depth": 0.05, "shadows": "off", "height": {{"texture": "{}"}}}})",
                                          showUv, enabled, mode, toUtf8(file)),
                              uvNode));
    };
    const Scene flat = sceneIn("relief", false);
    const Scene plain = sceneIn("relief", true);
    const Scene fast = sceneIn("accelerated", true);
    const Relief relief{loadHeights(file)};
    const Image image = loadImage(file);
    const auto bake = [&] {
        buildTexture(image, {.role = TextureRole::Ceilings});
    };
    report(toUtf8(file.stem()) + ": baking the ceilings", milliseconds(timeSideBySide({bake}, 3).front()));

    for (const double degrees : {0, 45, 75}) {
        const View view = slantedView(degrees, SurfaceView::Emissive, frameSide);
        const std::vector<glm::ivec2> pixels = pixelsOnPlane(view, 9);
        std::vector<glm::dvec2> truth(pixels.size());
        parallelFor(pixels.size(),
                    [&](std::size_t index) { truth[index] = planeUv(relief.hit(rayThrough(view, pixels[index]))); });
        const Figures before = measure(rig.linear(countingFetches(plain), view), pixels, truth);
        const Figures after = measure(rig.linear(countingFetches(fast), view), pixels, truth);
        const std::vector<double> seconds =
            timeFrames(rig, {composeFrame(flat, view), composeFrame(plain, view), composeFrame(fast, view)}, 5);

        const std::string angle = fmt::format("  at {} degrees, ", degrees);
        report(angle + "height fetches for each pixel", fmt::format("{:.1f}", after.fetches),
               fmt::format("at most half of {:.1f}", before.fetches));
        report(angle + "added frame time", milliseconds(seconds[2] - seconds[0]),
               "under " + milliseconds(seconds[1] - seconds[0]));
        report(angle + "mean error, in 1024ths of the UV square", fmt::format("{:.4f}", after.errorTexels),
               fmt::format("at most {:.4f}", before.errorTexels));
    }
}

const Benchmark parallax("parallax", [] {
    RenderRig rig;
    compareOn(rig, rig.scratch().write("pebbles.png", paintPebbles(1)));
    if (!qEnvironmentVariableIsEmpty("NACRE_CORPUS")) {
        compareOn(rig, corpus("texture-sets/red_bricks_04_2k/red_bricks_04_disp_2k.jpg"));
        compareOn(rig, corpus("texture-sets/metal_plate_1k/metal_plate_disp_1k.png"));
    }
});

} // namespace
} // namespace nacre::bench
