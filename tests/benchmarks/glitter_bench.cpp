// The time that glitter adds to a frame, beside the same shader searching nine cells.
#include "core/schema/resources.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

namespace nacre::bench {
namespace {

/// The plain method: each cell in turn, lit only if its flake covers the pixel. Compilers drop the unused components.
constexpr std::string_view nineCellLoop = R"(
    for (float row = -1.0; row <= 1.0; ++row) {
        for (float column = -1.0; column <= 1.0; ++column) {
            vec2 cell = floor(place) + vec2(column, row);
            Flakes flake = findFlakes(fragment, glitter, blur, place, vec4(cell.x), vec4(cell.y));
            if (flake.coverage.x > 0.0) {
                vec3 radiance = flakeRadiance(light, flake.steepness.x, flake.turn.x);
                radiance *= flakeTint(glitter, flake.hue.x);
                layer = mix(layer, vec4(radiance, 1.0), flake.coverage.x);
            }
        }
    }
    return layer;)";

/// Nine cells with the shipped shader's own tricks: a row at a time, in vectors whose fourth component is nothing.
constexpr std::string_view nineCellRows = R"(
    vec2 cell = floor(place);
    vec4 columns = cell.x + vec4(-1.0, 0.0, 1.0, 1.0);
    Flakes above = findFlakes(fragment, glitter, blur, place, columns, vec4(cell.y - 1.0));
    Flakes level = findFlakes(fragment, glitter, blur, place, columns, vec4(cell.y));
    Flakes below = findFlakes(fragment, glitter, blur, place, columns, vec4(cell.y + 1.0));
    above.coverage.w = level.coverage.w = below.coverage.w = 0.0;
    layer = layFlakes(layer, glitter, light, above);
    layer = layFlakes(layer, glitter, light, level);
    return layFlakes(layer, glitter, light, below);)";

/// The built-in feature under another name, with another body for `searchCells`.
void defineVariant(const test::Scratch& scratch, const std::string& name, std::string_view search) {
    std::string glsl = QString::fromStdString(readResource("shaders/features/glitter.glsl"))
                           .replace("glitter_", QString::fromStdString(name + '_'))
                           .toStdString();
    const std::size_t body = glsl.find('\n', glsl.find("vec4 searchCells("));
    glsl.replace(body, glsl.find("\n}", body) - body, search);
    test::writeDefinition(scratch, "features/" + name, readResource("shaders/features/glitter.json"), glsl);
}

void compareSearches(test::RenderRig& rig, std::string_view what, std::string_view members) {
    constexpr int side = 768;
    const auto frameWith = [&](const std::string& feature) {
        const std::string material = test::nmat(R"("surface": {"baseColor": 0.1, "roughness": 0.5})" + feature,
                                                R"("patches": {"type": "noise", "scale": 8})");
        return composeFrame(rig.build(material).scene, test::planeView(SurfaceView::Shaded, side),
                            {.toLight = {0.6F, 0, 0.8F}, .lightColor = {1, 1, 1}});
    };
    std::vector frames{frameWith("")};
    for (const char* feature : {"glitter", "nineLoop", "nineRows"}) {
        frames.push_back(frameWith(fmt::format(R"(, "{}": {{{}}})", feature, members)));
    }
    const std::vector<double> seconds = timeFrames(rig, frames);
    const double four = seconds[1] - seconds[0];
    report(fmt::format("{}: a {} x {} frame without glitter", what, side, side), milliseconds(seconds[0]));
    report("  added by four cells", milliseconds(four));
    for (const auto& [index, method] : {std::pair(2, "the plain loop"), std::pair(3, "rows in vectors")}) {
        const double nine = seconds[index] - seconds[0];
        const double difference = test::largestDifference(rig.linear(frames[1]), rig.linear(frames[index]));
        report(fmt::format("  added by nine cells, as {}", method), milliseconds(nine));
        report("    four over nine", fmt::format("{:.2f}", four / nine), "at most 0.50");
        report("    largest difference in linear colour", fmt::format("{:.5f}", difference), "0");
    }
}

void run() {
    test::RenderRig rig;
    defineVariant(rig.scratch(), "nineLoop", nineCellLoop);
    defineVariant(rig.scratch(), "nineRows", nineCellRows);
    compareSearches(rig, "defaults", "");
    compareSearches(rig, "density from noise", R"("density": {"node": "patches"})");
}

const Benchmark glitter("glitter", run);

} // namespace
} // namespace nacre::bench
