// The time that glitter adds to a frame, beside the same shader searching nine cells.
#include "core/schema/resources.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

namespace nacre::bench {
namespace {

/// A row at a time. The fourth component is set to nothing, so compilers drop its work.
constexpr std::string_view nineCellSearch = R"(
    vec2 cell = floor(place);
    vec4 columns = cell.x + vec4(-1.0, 0.0, 1.0, 1.0);
    Flakes above = findFlakes(fragment, glitter, blur, place, columns, vec4(cell.y - 1.0));
    Flakes level = findFlakes(fragment, glitter, blur, place, columns, vec4(cell.y));
    Flakes below = findFlakes(fragment, glitter, blur, place, columns, vec4(cell.y + 1.0));
    above.coverage.w = level.coverage.w = below.coverage.w = 0.0;
    layer = layFlakes(layer, glitter, light, above);
    layer = layFlakes(layer, glitter, light, level);
    return layFlakes(layer, glitter, light, below);)";

/// The built-in feature under the name "nineCells", with another body for `searchCells`.
void defineNineCells(const test::Scratch& scratch) {
    std::string glsl = QString::fromStdString(readResource("shaders/features/glitter.glsl"))
                           .replace("glitter_", "nineCells_")
                           .toStdString();
    const std::size_t body = glsl.find('\n', glsl.find("vec4 searchCells("));
    glsl.replace(body, glsl.find("\n}", body) - body, nineCellSearch);
    test::writeDefinition(scratch, "features/nineCells", readResource("shaders/features/glitter.json"), glsl);
}

double largestDifferenceOf(const test::LinearImage& first, const test::LinearImage& second) {
    double largest = 0;
    for (const glm::ivec2 pixel : test::pixelsOf(first.size)) {
        largest = std::max(largest, test::largestDifference(first.at(pixel), second.at(pixel)));
    }
    return largest;
}

void compareSearches(test::RenderRig& rig, std::string_view what, std::string_view members) {
    constexpr int side = 768;
    const auto frameWith = [&](const std::string& feature) {
        const std::string material = test::nmat(R"("surface": {"baseColor": 0.1, "roughness": 0.5})" + feature,
                                                R"("patches": {"type": "noise", "scale": 8})");
        return composeFrame(rig.build(material).scene, test::planeView(SurfaceView::Shaded, side),
                            {.toLight = {0.6F, 0, 0.8F}, .lightColor = {1, 1, 1}});
    };
    const std::vector frames{frameWith(""), frameWith(fmt::format(R"(, "glitter": {{{}}})", members)),
                             frameWith(fmt::format(R"(, "nineCells": {{{}}})", members))};
    const double difference = largestDifferenceOf(rig.linear(frames[1]), rig.linear(frames[2]));
    const std::vector<double> seconds = timeFrames(rig, frames);
    const double four = seconds[1] - seconds[0];
    const double nine = seconds[2] - seconds[0];
    report(fmt::format("{}: a {} x {} frame without glitter", what, side, side), milliseconds(seconds[0]));
    report("  added by four cells", milliseconds(four));
    report("  added by nine cells", milliseconds(nine));
    report("  four over nine", fmt::format("{:.2f}", four / nine), "at most 0.50");
    report("  largest difference in linear colour", fmt::format("{:.5f}", difference), "0");
}

void run() {
    test::RenderRig rig;
    defineNineCells(rig.scratch());
    compareSearches(rig, "defaults", "");
    compareSearches(rig, "density from noise", R"("density": {"node": "patches"})");
}

const Benchmark glitter("glitter", run);

} // namespace
} // namespace nacre::bench
