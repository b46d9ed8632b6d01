#include "core/stage/rain.h"

#include "core/stage/dice.h"
#include "core/stage/quads.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace nacre {
namespace {

constexpr std::size_t mostDrops = 9000;

/// Mirrors shaders/weather/rain_vertex.glsl.
struct RainBlock {
    static constexpr const char* name = "Rain";

    glm::mat4 cubeToWorld;
    float pixelSlope;
    Float3 padding;
};

/// Any first so many of them are spread evenly.
std::shared_ptr<const Mesh> makeDrops() {
    Dice dice(1);
    std::vector<Quad> drops(mostDrops);
    for (Quad& drop : drops) {
        drop = {{dice.between(0, 1), dice.between(0, 1), dice.between(0, 1)}, glm::vec4(dice.between(0, 1))};
    }
    return meshOfQuads(drops);
}

} // namespace

// The drops fill a cube about the target that is in proportion to what the camera sees there, so that rain looks alike
// on a ring and on a house.
std::optional<Draw> rainDraw(const Scene& scene, const View& view, const Camera& camera) {
    const Weather& weather = view.weather;
    const auto program = scene.viewerPrograms.find(rainProgramName);
    const auto count = static_cast<std::uint32_t>(std::clamp(weather.rain, 0.0F, 1.0F) * mostDrops);
    if (count == 0 || view.surfaceView != SurfaceView::Shaded || program == scene.viewerPrograms.end()) {
        return std::nullopt;
    }
    static const std::shared_ptr<const Mesh> drops = makeDrops();
    constexpr float cubeInPictures = 3.2F;
    constexpr float widestAspect = 1.6F;
    const glm::vec3 target = view.target.value_or(glm::make_vec3(scene.mesh->center.data()));
    const glm::vec2 size = view.size;
    const float slope = std::tan(glm::radians(view.fovDegrees) / 2);
    const float halfSide =
        cubeInPictures * glm::distance(camera.eye, target) * slope * std::max(size.x / size.y / widestAspect, 1.0F);
    glm::mat4 cubeToWorld = glm::translate(glm::mat4(1), target);
    cubeToWorld = glm::rotate(cubeToWorld, glm::radians(weather.windDegrees), {0, 1, 0});
    cubeToWorld = glm::rotate(cubeToWorld, glm::radians(-weather.slantDegrees), {1, 0, 0});
    const RainBlock block{glm::scale(cubeToWorld, glm::vec3(halfSide)), 2 * slope / size.y};
    const RenderState state{.blend = Blend::Premultiplied, .cull = Cull::None, .depthWrite = false};
    return Draw{{program->second, state, {{toUniformBlock(block)}}}, drops, {0, count * indicesPerQuad}};
}

} // namespace nacre
