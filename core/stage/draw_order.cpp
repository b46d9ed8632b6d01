#include "core/stage/draw_order.h"

#include <glm/gtc/type_ptr.hpp>

#include <limits>

namespace nacre {
namespace {

struct Rank {
    enum class Group { EarlyBackground, Opaque, Background, Blended };
    /// An X-ray must find what hides its object already drawn, but not the object itself.
    enum class Turn { Plain, Xray, SeenByXray };

    Group group = Group::Opaque;
    std::int32_t queue = 0;
    Turn turn = Turn::Plain;
    float nearness = 0;

    auto operator<=>(const Rank&) const = default;
};

/// Draws of equal rank stay in the order in which they were added.
using RankedDraws = std::multimap<Rank, Draw>;

const OtherPasses& otherPassesOf(const Scene& scene, const MeshPart& part) {
    static const OtherPasses none;
    const std::size_t material = scene.materialIndexOf(part);
    return material < scene.otherPasses.size() ? scene.otherPasses[material] : none;
}

/// One with a later queue than its object is meant to be seen through that too.
Rank rankOfXray(const RenderState& xray, const Rank& object) {
    if (object.group == Rank::Group::Blended && xray.queue <= object.queue) {
        return {Rank::Group::Opaque, std::numeric_limits<std::int32_t>::max(), Rank::Turn::Xray};
    }
    return {object.group, xray.queue, Rank::Turn::Xray};
}

void addPart(RankedDraws& draws, const Scene& scene, const MeshPart& part, const glm::vec3& eye) {
    Draw draw{scene.materials[scene.materialIndexOf(part)], scene.mesh, part};
    RenderState& state = draw.shading.state;
    const OtherPasses& others = otherPassesOf(scene, part);
    const bool isBlended = state.blend != Blend::Opaque;
    const Rank rank =
        isBlended ? Rank{Rank::Group::Blended, state.queue, {}, -glm::distance(eye, glm::make_vec3(part.center.data()))}
                  : Rank{Rank::Group::Opaque, state.queue, others.xray ? Rank::Turn::SeenByXray : Rank::Turn::Plain};
    if (const std::optional<Shading>& xray = others.xray) {
        draws.emplace(rankOfXray(xray->state, rank), Draw{*xray, scene.mesh, part});
    }
    if (const std::optional<Shading>& depth = others.depth) {
        draws.emplace(rank, Draw{*depth, scene.mesh, part});
    }
    // Of a two-sided part, the inside comes before the outside.
    if (isBlended && state.cull == Cull::None) {
        state.cull = Cull::Front;
        draws.emplace(rank, draw);
        state.cull = Cull::Back;
    }
    draws.emplace(rank, std::move(draw));
}

} // namespace

std::vector<Draw> orderDraws(const Scene& scene, glm::vec3 eye, const std::vector<Draw>& backdrop) {
    RankedDraws ranked;
    for (const MeshPart& part : scene.mesh->parts) {
        addPart(ranked, scene, part, eye);
    }
    for (const Draw& draw : backdrop) {
        // After the opaque parts, the depth test spares the pixels that they cover. That needs depth where there is
        // colour, and nowhere else.
        const bool canWait = std::ranges::all_of(scene.materials, [](const Shading& shading) {
            return shading.state.blend != Blend::Opaque || shading.state.depthWrite == shading.state.colorWrite;
        });
        ranked.emplace(Rank{canWait ? Rank::Group::Background : Rank::Group::EarlyBackground}, draw);
    }
    std::vector<Draw> draws;
    draws.reserve(ranked.size());
    for (auto& [rank, draw] : ranked) {
        draws.push_back(std::move(draw));
    }
    return draws;
}

bool hasShadowPass(const Scene& scene) {
    return std::ranges::any_of(scene.otherPasses, [](const OtherPasses& passes) { return passes.shadow.has_value(); });
}

std::vector<Draw> shadowDraws(const Scene& scene) {
    std::vector<Draw> draws;
    for (const MeshPart& part : scene.mesh->parts) {
        if (const std::optional<Shading>& shadow = otherPassesOf(scene, part).shadow;
            shadow && shadow->state.depthWrite) {
            draws.push_back({*shadow, scene.mesh, part});
        }
    }
    return draws;
}

float reachOf(const Scene& scene) {
    float reach = 0;
    for (const Shading& shading : scene.materials) {
        reach = std::max(reach, shading.state.reach);
    }
    return reach;
}

} // namespace nacre
