#include "core/stage/background.h"

#include "core/sky/cloud_sheet.h"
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
    float formerShare = 0;
    glm::vec2 drift{0};
    glm::vec2 formerDrift{0};
};

Bindings skyBindings(const Sky& sky, const View& view) {
    SkyDiscBlock block{sky.toSun, sky.isMoon ? 1.0F : 0.0F, sky.discColor};
    Blob formerBackdrop = sky.backdrop;
    if (sky.clouds && view.cloudSeconds) {
        const auto driftOf = [seconds = *view.cloudSeconds](const CloudSheet& sheet) {
            const glm::vec3 drift = sheet.driftAt(seconds) / sheet.altitudeKm;
            return glm::vec2(drift.x, drift.z);
        };
        block.drift = driftOf(*sky.clouds);
        if (const std::optional<CloudSheet::Former>& former = sky.clouds->former) {
            block.formerShare = sky.clouds->formerShareAt(*view.cloudSeconds);
            block.formerDrift = driftOf(*former->sheet);
            formerBackdrop = former->backdrop;
        }
    }
    const Sampler clamped{Wrap::Clamp, Wrap::Clamp};
    return {{toUniformBlock(block)},
            {{"skyBackdrop", sky.backdrop, clamped},
             {"skyStars", sky.stars, clamped},
             {"formerBackdrop", formerBackdrop, clamped}}};
}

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
    const std::optional<Sky>& sky = scene.environment.sky;
    Bindings bindings = sky ? skyBindings(*sky, view) : Bindings();
    bindings.blocks.push_back(toUniformBlock(
        BackgroundBlock{viewToWorld * clipToView, view.backdropBlur, view.backdropBrightness, fogThickness}));
    return fullScreen(scene.viewerPrograms.at(backgroundProgramFor(scene.environment)), std::move(bindings));
}

} // namespace nacre
