#include "core/stage/ground.h"

#include "core/stage/draw_order.h"
#include "core/stage/ground_mesh.h"

#include <algorithm>
#include <mutex>

namespace nacre {
namespace {

/// Mirrors shaders/post/ground.glsl.
struct GroundBlock {
    static constexpr const char* name = "Ground";

    Float3 center;
    float radius;
    float opacity;
    Float3 padding;
};

/// Each is baked once, and kept while its mesh lives.
std::shared_ptr<const Mesh> groundUnder(const std::shared_ptr<const Mesh>& mesh) {
    static std::mutex mutex;
    static std::map<std::weak_ptr<const Mesh>, std::shared_ptr<const Mesh>, std::owner_less<>> grounds;
    const std::scoped_lock lock(mutex);
    std::erase_if(grounds, [](const auto& entry) { return entry.first.expired(); });
    std::shared_ptr<const Mesh>& ground = grounds[mesh];
    if (!ground) {
        ground = std::make_shared<const Mesh>(bakeGround(*mesh));
    }
    return ground;
}

} // namespace

std::string groundProgramName(const Scene& scene) {
    return hasShadowPass(scene) ? "ground-shadows" : "ground";
}

std::optional<Draw> groundDraw(const Scene& scene, const View& view) {
    const auto program = scene.viewerPrograms.find(groundProgramName(scene));
    if (!view.ground || view.surfaceView != SurfaceView::Shaded || program == scene.viewerPrograms.end()) {
        return std::nullopt;
    }
    const std::shared_ptr<const Mesh> ground = groundUnder(scene.mesh);
    const GroundBlock block{ground->center, ground->radius, view.ground->opacity};
    return Draw{{program->second, {.blend = Blend::Premultiplied, .depthWrite = false}, {{toUniformBlock(block)}}},
                ground,
                ground->parts.front()};
}

} // namespace nacre
