#include "core/stage/background.h"

#include "core/stage/full_screen.h"

#include <glm/gtc/type_ptr.hpp>

namespace nacre {
namespace {

/// Mirrors shaders/post/background_block.glsl.
struct BackgroundBlock {
    static constexpr const char* name = "Background";

    glm::mat4 clipToDirection;
    float blur;
    float brightness;
    float fogThickness;
    float padding;
};

/// Mirrors shaders/post/sky_background.glsl.
struct SkyDiscBlock {
    static constexpr const char* name = "SkyDisc";

    Float3 direction;
    float isMoon;
    Float3 radiance;
    float padding;
};

} // namespace

std::string backgroundProgramFor(const Environment& environment) {
    return environment.sky ? skyBackgroundProgramName : backgroundProgramName;
}

Draw backgroundDraw(const Scene& scene, const View& view, const Camera& camera, const FrameBlock& block) {
    const glm::mat4 viewToWorld(glm::transpose(glm::mat3(camera.worldToView)));
    const glm::vec2 slope = 1.0F / glm::vec2(camera.projection[0][0], camera.projection[1][1]);
    const glm::mat4 clipToView(
        glm::mat3({slope.x, 0, 0}, {0, slope.y, 0}, glm::vec3(glm::vec2(camera.projection[2]) * slope, -1)));
    const float fogThickness = block.fogDensity * glm::distance(camera.eye, glm::make_vec3(scene.mesh->center.data()));
    Bindings bindings{{toUniformBlock(
        BackgroundBlock{viewToWorld * clipToView, view.backdropBlur, view.backdropBrightness, fogThickness})}};
    if (const std::optional<Sky>& sky = scene.environment.sky) {
        const Sampler clamped{Wrap::Clamp, Wrap::Clamp};
        bindings.blocks.push_back(toUniformBlock(SkyDiscBlock{sky->toSun, sky->isMoon ? 1.0F : 0.0F, sky->discColor}));
        bindings.textures = {{"skyBackdrop", sky->backdrop, clamped}, {"skyStars", sky->stars, clamped}};
    }
    return fullScreen(scene.viewerPrograms.at(backgroundProgramFor(scene.environment)), std::move(bindings));
}

} // namespace nacre
