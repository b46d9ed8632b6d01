#include "core/stage/frame.h"

#include "core/base/bytes.h"
#include "core/base/diagnostic.h"
#include "core/stage/background.h"
#include "core/stage/camera.h"
#include "core/stage/draw_order.h"
#include "core/stage/effect_passes.h"
#include "core/stage/full_screen.h"
#include "core/stage/ground.h"
#include "core/stage/lamp_light.h"
#include "core/stage/lightning.h"
#include "core/stage/rain.h"
#include "core/stage/shadow_frustum.h"

#include <nacre/probes.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <bit>

namespace nacre {
namespace {

bool readsProbes(const Shading& shading) {
    return std::ranges::count(shading.program.resources, ProbeBlock::name, &Resource::name) > 0;
}

FrameBlock describeView(const View& view, const Camera& camera, FrameBlock block) {
    const float turn = glm::radians(view.environmentTurnDegrees);
    block.viewProjection = std::bit_cast<Matrix4>(camera.projection * camera.worldToView);
    block.eye = {camera.eye.x, camera.eye.y, camera.eye.z};
    block.time = view.timeSeconds;
    block.exposure = std::exp2(view.exposureStops);
    block.environmentTurn = {std::cos(turn), std::sin(turn)};
    block.view = view.surfaceView;
    block.environmentScale *= std::exp2(view.environmentStops);
    block.wetness = view.weather.wetness;
    return block;
}

void placeFog(const Scene& scene, const View& view, FrameBlock& block) {
    constexpr glm::vec3 usualColor(0.5F, 0.55F, 0.6F);
    if (const std::optional<Fog>& fog = view.fog) {
        const std::optional<Sky>& sky = scene.environment.sky;
        const glm::vec3 ownColor =
            sky ? glm::make_vec3(sky->fogColor.data()) * std::exp2(view.environmentStops) : usualColor;
        block.fogColor = std::bit_cast<Float3>(fog->color.value_or(ownColor));
        block.fogDensity = fog->inRadii ? fog->density / scene.mesh->radius : fog->density;
        block.mistDensity = fog->mistDensity;
        block.mistLevel = fog->mistLevel;
        block.mistFalloff = fog->mistFalloff;
    }
}

Bindings sharedBindings(const Scene& scene, const FrameBlock& block) {
    Bindings bindings = frameBindings(block, scene.environment, scene.dfgTable);
    bindings.blocks.push_back(toUniformBlock(ObjectBlock{}));
    if (std::ranges::any_of(scene.materials, readsProbes)) {
        bindings.blocks.push_back(toUniformBlock(orThrow(projectProbes(scene.probes, scene.environment, block))));
    }
    return bindings;
}

/// Its eye is at the lamp, or far along the light, from where parallax finds the cut-outs that the light meets.
ShadowPass shadowPass(const Scene& scene, const View& view, const Camera& camera, FrameBlock& block) {
    constexpr float eyeDistanceInRadii = 1000;
    const glm::vec3 toLight = glm::make_vec3(block.toLight.data());
    const bool isPlaced = block.keyShape.isPlaced != 0;
    const glm::vec3 eye =
        isPlaced ? glm::make_vec3(block.keyShape.position.data())
                 : glm::make_vec3(scene.mesh->center.data()) + toLight * (eyeDistanceInRadii * scene.mesh->radius);
    const bool showsBacks =
        std::ranges::any_of(scene.materials, [](const Shading& shading) { return shading.state.cull != Cull::Back; });
    const ShadowSubject subject{*scene.mesh, reachOf(scene), showsBacks, view.ground.has_value()};
    const glm::mat4 worldToClip = isPlaced ? lampFrustum(subject, eye) : fitShadowFrustum(subject, camera, toLight);
    const glm::mat4 clipToMap = glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5F)), glm::vec3(0.5F));
    block.worldToShadowMap = std::bit_cast<Matrix4>(clipToMap * worldToClip);
    FrameBlock fromLight = block;
    fromLight.viewProjection = std::bit_cast<Matrix4>(worldToClip);
    fromLight.eye = {eye.x, eye.y, eye.z};
    return {shadowMapSide, sharedBindings(scene, fromLight), view.shadows ? shadowDraws(scene) : std::vector<Draw>()};
}

} // namespace

ToneMap effectiveToneMap(const View& view) {
    return view.surfaceView == SurfaceView::Shaded ? view.toneMap : ToneMap::None;
}

Frame composeFrame(const Scene& scene, const View& view, FrameBlock lighting) {
    const Camera whole = placeCamera(view, *scene.mesh, reachOf(scene));
    const Camera camera = narrowToPortion(whole, view);
    FrameBlock block = describeView(view, camera, lighting);
    placeLamps(view, *scene.mesh, block);
    const std::vector<UniformBlock> cloudShadows = placeSun(view, scene, block);
    placeFog(scene, view, block);
    addFlash(view, whole, block);
    Frame frame{portionSize(view)};
    if (hasShadowPass(scene)) {
        frame.shadow = shadowPass(scene, view, whole, block);
    }
    frame.shared = sharedBindings(scene, block);
    std::ranges::copy(cloudShadows, std::back_inserter(frame.shared.blocks));
    std::vector<Draw> backdrop;
    if (view.backdrop == Backdrop::Environment) {
        backdrop.push_back(backgroundDraw(scene, view, camera, block));
    }
    if (std::optional<Draw> bolt = boltDraw(scene, view, whole)) {
        backdrop.push_back(std::move(*bolt));
    }
    if (std::optional<Draw> ground = groundDraw(scene, view)) {
        backdrop.push_back(std::move(*ground));
    }
    frame.draws = orderDraws(scene, camera.eye, backdrop);
    if (std::optional<Draw> rain = rainDraw(scene, view, whole)) {
        frame.draws.push_back(std::move(*rain));
    }
    frame.resolve = fullScreen(scene.viewerPrograms.at(resolveProgramName(effectiveToneMap(view))), {});
    addEffects(frame, scene, view, whole, lighting);
    return frame;
}

} // namespace nacre
