#include "core/stage/frame.h"

#include "core/base/bytes.h"
#include "core/stage/camera.h"

#include <glm/gtc/type_ptr.hpp>

#include <map>

namespace nacre {
namespace {

/// Mirrors shaders/post/background.glsl.
struct BackgroundBlock {
    static constexpr const char* name = "Background";

    glm::mat4 clipToDirection;
    float blur;
    float brightness;
    std::array<float, 2> padding;
};

Draw fullScreen(const Program& program, Bindings bindings) {
    static const auto triangle = std::make_shared<const Mesh>(
        Mesh{"screen",
             {{Attribute::Position, makeBlob(std::vector<float>{-1, -1, 0, 3, -1, 0, -1, 3, 0})}},
             makeBlob(std::vector<std::uint32_t>{0, 1, 2}),
             {{0, 3}}});
    return {{program, {.depthWrite = false}, std::move(bindings)}, triangle, triangle->parts.front()};
}

Draw background(const Scene& scene, const View& view, const Camera& camera) {
    const glm::mat4 viewToWorld(glm::transpose(glm::mat3(camera.worldToView)));
    const glm::mat4 clipToView(
        glm::mat3(1 / camera.projection[0][0], 0, 0, 0, 1 / camera.projection[1][1], 0, 0, 0, -1));
    const BackgroundBlock block{viewToWorld * clipToView, view.backdropBlur, view.backdropBrightness};
    return fullScreen(scene.viewerPrograms.at(backgroundProgramName), {{toUniformBlock(block)}});
}

Bindings sharedBindings(const Scene& scene, const View& view, const Camera& camera, FrameBlock block) {
    const glm::mat4 viewProjection = camera.projection * camera.worldToView;
    const float turn = glm::radians(view.environmentTurnDegrees);
    std::copy_n(glm::value_ptr(viewProjection), block.viewProjection.size(), block.viewProjection.begin());
    block.eye = {camera.eye.x, camera.eye.y, camera.eye.z};
    block.time = view.timeSeconds;
    block.exposure = std::exp2(view.exposureStops);
    block.environmentTurn = {std::cos(turn), std::sin(turn)};
    block.view = view.surfaceView;
    if (view.keyLight) {
        const glm::vec3 toLight = glm::normalize(view.keyLight->toLight);
        block.toLight = {toLight.x, toLight.y, toLight.z};
        block.lightColor.fill(view.keyLight->intensity);
    }
    Bindings bindings = frameBindings(block, scene.environment, scene.dfgTable);
    bindings.blocks.push_back(toUniformBlock(ObjectBlock{}));
    return bindings;
}

/// Far parts first; and of a two-sided part, the inside before the outside.
void appendBlended(std::vector<Draw>& draws, std::vector<Draw> blended, const Camera& camera) {
    std::multimap<float, Draw, std::greater<>> byDistance;
    for (Draw& draw : blended) {
        const float distance = glm::distance(camera.eye, glm::make_vec3(draw.part.center.data()));
        byDistance.emplace(distance, std::move(draw));
    }
    for (auto& [distance, draw] : byDistance) {
        if (draw.shading.state.cull == Cull::None) {
            draws.push_back(draw);
            draws.back().shading.state.cull = Cull::Front;
            draw.shading.state.cull = Cull::Back;
        }
        draws.push_back(std::move(draw));
    }
}

} // namespace

ToneMap effectiveToneMap(const View& view) {
    return view.surfaceView == SurfaceView::Shaded ? view.toneMap : ToneMap::None;
}

Frame composeFrame(const Scene& scene, const View& view, FrameBlock lighting) {
    const Camera camera = placeCamera(view, *scene.mesh);
    Frame frame{view.size, sharedBindings(scene, view, camera, lighting)};
    std::vector<Draw> blended;
    for (const MeshPart& part : scene.mesh->parts) {
        const Shading& shading = scene.materials[scene.materialIndexOf(part)];
        (shading.state.blend == Blend::Opaque ? frame.draws : blended).push_back({shading, scene.mesh, part});
    }
    // After the opaque parts, the depth test spares the pixels that they cover.
    if (view.backdrop == Backdrop::Environment) {
        frame.draws.push_back(background(scene, view, camera));
    }
    appendBlended(frame.draws, std::move(blended), camera);
    frame.resolve = fullScreen(scene.viewerPrograms.at(resolveProgramName(effectiveToneMap(view))), {});
    return frame;
}

} // namespace nacre
