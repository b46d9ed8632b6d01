#include "core/convert/comparison.h"

#include "core/stage/gl_renderer.h"
#include "core/stage/headless_context.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// Rounding alone stays below this.
constexpr double visibleMeanLevels = 1;

glm::ivec4 pixelAt(const Picture& picture, std::size_t first) {
    return {picture.rgba[first], picture.rgba[first + 1], picture.rgba[first + 2], picture.rgba[first + 3]};
}

void measure(Comparison& comparison) {
    comparison.difference = comparison.before;
    std::size_t covered = 0;
    for (std::size_t first = 0; first < comparison.before.rgba.size(); first += 4) {
        const glm::ivec4 before = pixelAt(comparison.before, first);
        const glm::ivec4 change = glm::abs(pixelAt(comparison.after, first) - before);
        const int levels = std::max({change.r, change.g, change.b});
        const glm::ivec3 heat = heatOf(levels);
        for (int channel = 0; channel < 3; ++channel) {
            comparison.difference.rgba[first + channel] = static_cast<std::uint8_t>(heat[channel]);
        }
        if (before.a > 0) {
            ++covered;
            comparison.meanLevels += levels;
            comparison.largestLevels = std::max(comparison.largestLevels, levels);
        }
    }
    comparison.meanLevels /= static_cast<double>(std::max<std::size_t>(covered, 1));
}

std::string unexplained(const Conversion& conversion, const Material& converted) {
    const bool mayBeValues = !conversion.deviation && workflowOf(converted) == Workflow::MetalRough;
    return std::string("the pictures differ. ") +
           (mayBeValues ? "Metal-rough cannot hold a non-metal that mirrors more or less than 4%, nor diffuse and "
                          "specular of different hues. "
                        : "") +
           "The workflows blend differently where metal meets non-metal, and a feature that acts on the base colour, "
           "such as layers, reaches a metal's reflection only in metal-rough";
}

} // namespace

Comparison comparePictures(SceneRequest request, View view, const Conversion& conversion, const Material& stored) {
    view.backdrop = Backdrop::Transparent;
    view.surfaceView = SurfaceView::Shaded;
    request.toneMap = view.toneMap;
    request.keywords = keywordsFor(view);
    const HeadlessContext context;
    gl::Device device;
    SceneBuilder builder;
    const auto draw = [&] {
        const BuiltScene built = builder.build(request);
        if (!built.problems.empty()) {
            throw Error(built.problems.front());
        }
        return renderFrame(device, composeFrame(built.scene, view));
    };
    const Path file = request.materials.front();
    Comparison comparison{.before = draw(), .notes = conversion.notes};
    request.project.put(file, stored);
    comparison.after = draw();
    measure(comparison);
    if (comparison.notes.empty() && comparison.meanLevels > visibleMeanLevels) {
        comparison.notes.push_back({Severity::Warning, file, placeOf(surfaceAddress("workflow").block),
                                    unexplained(conversion, request.project.resolved(file))});
    }
    return comparison;
}

Diagnostics notesWithoutPictures(const Conversion& conversion, const Path& file, const Diagnostic& cause) {
    Diagnostics notes = conversion.notes;
    notes.push_back({Severity::Warning, file, "", "the pictures were not compared: " + describe(cause)});
    return notes;
}

std::string summaryOf(const Comparison& comparison) {
    return fmt::format("{:.2f} levels of 255 on average, {} at most", comparison.meanLevels, comparison.largestLevels);
}

glm::ivec3 heatOf(int levels) {
    constexpr glm::vec3 none(48, 51, 59);
    constexpr glm::vec3 half(214, 84, 72);
    constexpr glm::vec3 full(255, 226, 130);
    const float heat = 2 * static_cast<float>(std::min(levels, hottestLevels)) / hottestLevels;
    return heat < 1 ? glm::mix(none, half, heat) : glm::mix(half, full, heat - 1);
}

} // namespace nacre
