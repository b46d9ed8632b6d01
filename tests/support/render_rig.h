// Draws materials with real OpenGL, and reads the result back as numbers that a reference can be held against.
#pragma once

#include "core/shading/scene_builder.h"
#include "core/stage/frame.h"
#include "core/stage/headless_context.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

#include <nacre/gl.h>

namespace nacre::test {

/// A scene before tone mapping: linear, premultiplied, and sampled once at each pixel's centre.
struct LinearImage {
    glm::ivec2 size{0};
    std::vector<glm::vec4> bottomUp;

    /// `pixel.y` counts from the top.
    glm::dvec4 at(glm::ivec2 pixel) const { return bottomUp.at((size.y - 1 - pixel.y) * size.x + pixel.x); }
    glm::dvec4 center() const { return at(size / 2); }
};

/// One for each test program: it owns the context, and remembers what it has compiled.
class RenderRig {
public:
    /// Where the materials' images go.
    const Scratch& scratch() const { return m_scratch; }

    /// With placeholders for what is wrong with the material.
    BuiltScene build(std::string_view materialText, const std::string& mesh = "plane", ToneMap toneMap = ToneMap::None);
    /// Under a uniform environment of radiance 1. Throws Error if the material has any problem.
    Scene scene(std::string_view materialText, const std::string& mesh = "plane", ToneMap toneMap = ToneMap::None);

    LinearImage linear(const Frame& frame);
    LinearImage linear(const Scene& scene, const View& view) { return linear(composeFrame(scene, view)); }
    /// What a user gets: anti-aliased, tone mapped, and in sRGB with straight alpha.
    QImage picture(const Scene& scene, const View& view);

    gl::Device& device() { return m_device; }

private:
    Scratch m_scratch;
    SceneBuilder m_builder;
    HeadlessContext m_context;
    gl::Device m_device;
};

using RadianceField = std::function<glm::dvec3(glm::dvec3 direction)>;
Environment environmentOf(const RadianceField& radiance);
Environment uniformEnvironment(double radiance);

/// From `eye` to the origin, with no tone map and a transparent background.
View viewFrom(glm::vec3 eye, float fovDegrees, int side);
/// The `plane` mesh fills it exactly, so that a pixel's centre lies at UV (pixel + 0.5) / side.
View planeView(SurfaceView shown = SurfaceView::Shaded, int side = 64);

struct Ray {
    glm::dvec3 origin;
    glm::dvec3 direction; ///< Of length 1.

    /// Where it meets z = 0.
    glm::dvec3 onPlane() const { return origin - direction * origin.z / direction.z; }
    /// Where it first meets the `sphere` mesh's ideal shape.
    std::optional<glm::dvec3> onSphere() const;
};

/// Through a pixel's centre, in world space. The view must give its eye and its target.
Ray rayThrough(const View& view, glm::ivec2 pixel);
/// Of a point on the `plane` mesh.
glm::dvec2 planeUv(glm::dvec3 point);

/// Every `step`th pixel of every `step`th row.
std::vector<glm::ivec2> pixelsOf(glm::ivec2 size, int step = 1);

/// Infinite if either holds a NaN.
double largestDifference(glm::dvec3 first, glm::dvec3 second);
double largestDifference(const LinearImage& first, const LinearImage& second);

/// The largest difference in any channel between a picture of the `plane` mesh and `expected`.
double errorOnPlane(const LinearImage& image, const View& view,
                    const std::function<glm::dvec3(glm::dvec2 uv)>& expected);

/// Undoes the encoding of the views that show data rather than colour, such as roughness.
glm::dvec3 shownData(glm::dvec3 linear);
/// The world-space normal in a pixel of SurfaceView::Normal.
glm::dvec3 shownNormal(glm::dvec3 linear);

} // namespace nacre::test

#define VERIFY_COLOR(actual, expected, tolerance) VERIFY_NEAR(largestDifference(actual, expected), 0, tolerance)
