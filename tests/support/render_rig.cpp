#include "tests/support/render_rig.h"

#include "core/base/color.h"
#include "core/environment/environment.h"
#include "core/material/validation.h"
#include "core/stage/gl_renderer.h"
#include "core/stage/picture_image.h"
#include "tests/environment/reference.h"

namespace nacre::test {

BuiltScene RenderRig::build(std::string_view materialText, const std::string& mesh, ToneMap toneMap) {
    const Path file = m_scratch.write("subject.nmat", materialText);
    const SceneRequest request{loadProject(file), {file}, mesh, defaultEnvironment, toneMap};
    BuiltScene built = m_builder.build(request);
    appendNew(built.problems, validateProject(request.project));
    return built;
}

Scene RenderRig::scene(std::string_view materialText, const std::string& mesh, ToneMap toneMap) {
    static const Environment white = uniformEnvironment(1);
    BuiltScene built = build(materialText, mesh, toneMap);
    if (!built.problems.empty()) {
        throw Error(built.problems.front());
    }
    built.scene.environment = white;
    return built.scene;
}

LinearImage RenderRig::linear(const Frame& frame) {
    return {frame.size, renderValues(m_device, frame)};
}

QImage RenderRig::picture(const Scene& scene, const View& view) {
    return imageOf(renderFrame(m_device, composeFrame(scene, view)));
}

Environment environmentOf(const RadianceField& radiance) {
    constexpr int panoramaWidth = 512;
    return prefilter(paintPanorama(panoramaWidth, radiance));
}

Environment uniformEnvironment(double radiance) {
    constexpr int smallestCube = 16;
    return prefilter(paintPanorama(4 * smallestCube, [&](glm::dvec3) { return glm::dvec3(radiance); }), smallestCube);
}

View viewFrom(glm::vec3 eye, float fovDegrees, int side) {
    View view{{side, side}, eye, glm::vec3(0), fovDegrees};
    view.toneMap = ToneMap::None;
    view.backdrop = Backdrop::Transparent;
    return view;
}

View planeView(SurfaceView shown, int side) {
    constexpr float distance = 4;
    View view = viewFrom({0, 0, distance}, glm::degrees(2 * std::atan(1 / distance)), side);
    view.surfaceView = shown;
    return view;
}

std::optional<glm::dvec3> Ray::onSphere() const {
    const glm::dvec3 nearest = origin - direction * glm::dot(origin, direction);
    const double halfChordSquared = 1 - glm::dot(nearest, nearest);
    return halfChordSquared < 0 ? std::nullopt : std::optional(nearest - direction * std::sqrt(halfChordSquared));
}

Ray rayThrough(const View& view, glm::ivec2 pixel) {
    if (!view.eye || !view.target) {
        throw Error({}, "a ray needs a view that gives its eye and its target");
    }
    const glm::dvec3 forward = glm::normalize(glm::dvec3(*view.target - *view.eye));
    const glm::dvec3 right = glm::normalize(glm::cross(forward, glm::dvec3(0, 1, 0)));
    const glm::dvec3 down = glm::cross(forward, right);
    const double slopePerPixel = 2 * std::tan(glm::radians(double{view.fovDegrees}) / 2) / view.size.y;
    const glm::dvec2 slope = (glm::dvec2(pixel) + 0.5 - glm::dvec2(view.size) / 2.0) * slopePerPixel;
    return {*view.eye, glm::normalize(forward + right * slope.x + down * slope.y)};
}

glm::dvec2 planeUv(glm::dvec3 point) {
    return {(1 + point.x) / 2, (1 - point.y) / 2};
}

std::vector<glm::ivec2> pixelsOf(glm::ivec2 size, int step) {
    std::vector<glm::ivec2> pixels;
    for (int y = step / 2; y < size.y; y += step) {
        for (int x = step / 2; x < size.x; x += step) {
            pixels.emplace_back(x, y);
        }
    }
    return pixels;
}

double largestDifference(glm::dvec3 first, glm::dvec3 second) {
    const glm::dvec3 difference = glm::abs(first - second);
    return glm::any(glm::isnan(difference)) ? std::numeric_limits<double>::infinity()
                                            : std::max({difference.r, difference.g, difference.b});
}

double largestDifference(const LinearImage& first, const LinearImage& second) {
    double largest = 0;
    for (const glm::ivec2 pixel : pixelsOf(first.size)) {
        largest = std::max(largest, largestDifference(first.at(pixel), second.at(pixel)));
    }
    return largest;
}

double errorOnPlane(const LinearImage& image, const View& view, const std::function<glm::dvec3(glm::dvec2)>& expected) {
    double largest = 0;
    for (const glm::ivec2 pixel : pixelsOf(view.size)) {
        const glm::dvec2 uv = planeUv(rayThrough(view, pixel).onPlane());
        largest = std::max(largest, largestDifference(image.at(pixel), expected(uv)));
    }
    return largest;
}

glm::dvec3 shownData(glm::dvec3 linear) {
    const glm::vec3 color = linear;
    return {linearToSrgb(color.r), linearToSrgb(color.g), linearToSrgb(color.b)};
}

glm::dvec3 shownNormal(glm::dvec3 linear) {
    return shownData(linear) * 2.0 - 1.0;
}

} // namespace nacre::test
