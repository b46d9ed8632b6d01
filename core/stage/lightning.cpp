#include "core/stage/lightning.h"

#include "core/stage/bolt.h"
#include "core/stage/dice.h"
#include "core/stage/quads.h"

#include <glm/gtc/type_ptr.hpp>

#include <bit>

namespace nacre {
namespace {

constexpr glm::vec3 boltColor{0.78F, 0.82F, 1};

/// Mirrors shaders/weather/bolt_vertex.glsl.
struct BoltBlock {
    static constexpr const char* name = "Bolt";

    glm::mat4 boltToDirection;
    glm::vec3 color;
    float pixel;
    float grown;
    float trunk;
    float branches;
    float padding;
};

/// From a bolt's x, y and 1 to a direction in the world. So that it is seen, it strikes to one side of the picture,
/// from above its top to below the horizon.
glm::mat3 placeBolt(std::uint32_t number, const View& view, const Camera& camera) {
    constexpr float top = 1.08F;
    const glm::mat3 viewToWorld = glm::transpose(glm::mat3(camera.worldToView));
    const float slope = std::tan(glm::radians(view.fovDegrees) / 2);
    const float aspect = static_cast<float>(view.size.x) / static_cast<float>(view.size.y);
    const float horizon = viewToWorld[2].y / std::max(viewToWorld[1].y, 1e-3F) / slope;
    const float foot = std::clamp(horizon - 0.1F, -top, -0.1F);
    const float aside = Dice(number).between(0.55F, 0.75F) * (number % 2 == 0 ? aspect : -aspect);
    const float height = (top - foot) * slope;
    return viewToWorld * glm::mat3({height, 0, 0}, {0, height, 0}, {aside * slope, foot * slope, -1});
}

/// The widths are shares of the bolt's height.
void addStrokes(std::vector<Quad>& quads, const BoltChannel& channel, std::size_t pointsPerStroke, float width,
                float brightness) {
    const std::size_t last = channel.points.size() - 1;
    const bool isTrunk = channel.startsAt == 0;
    for (std::size_t index = 0; index < last; index += pointsPerStroke) {
        const float share = static_cast<float>(index) / static_cast<float>(last);
        const float strength = brightness * channel.strength * (isTrunk ? 1 : share - 1);
        quads.push_back({{channel.points[index], glm::mix(channel.startsAt, channel.endsAt, share)},
                         {channel.points[std::min(index + pointsPerStroke, last)], width, strength}});
    }
}

/// A white-hot core in a halo. A branch's strength is negative, which tells it from the trunk.
std::shared_ptr<const Mesh> meshOf(const std::vector<BoltChannel>& channels) {
    std::vector<Quad> quads;
    for (const BoltChannel& channel : channels) {
        addStrokes(quads, channel, 1, 0.0022F * channel.strength, 12);
        addStrokes(quads, channel, 2, 0.012F, 0.5F);
    }
    addStrokes(quads, channels.front(), 16, 0.09F, 0.14F);
    return meshOfQuads(quads);
}

BoltMoment momentOf(const View& view) {
    return view.weather.lightning ? boltAt(view.timeSeconds) : BoltMoment();
}

} // namespace

void addFlash(const View& view, const Camera& camera, FrameBlock& block) {
    constexpr float skyGain = 1.5F;
    constexpr float irradiance = 5;
    const BoltMoment moment = momentOf(view);
    if (moment.trunk == 0) {
        return;
    }
    block.environmentScale *= 1 + skyGain * moment.trunk;
    const auto brightnessOf = [](const ExtraLamp& lamp) {
        return glm::length(glm::make_vec3(lamp.color.data()));
    };
    const auto& [fill, rim] = block.extraLamps;
    const glm::vec3 color = boltColor * (irradiance * moment.trunk);
    if (glm::length(color) > std::min(brightnessOf(fill), brightnessOf(rim))) {
        // Most of the light comes from the cloud above.
        const glm::vec3 toTop = glm::normalize(placeBolt(moment.number, view, camera) * glm::vec3(0, 1, 1));
        const glm::vec3 toLight = glm::normalize(glm::vec3(toTop.x, std::max(toTop.y, 0.0F) + 0.6F, toTop.z));
        setLamp(block, brightnessOf(fill) <= brightnessOf(rim) ? LampRole::Fill : LampRole::Rim,
                {.color = std::bit_cast<Float3>(color), .direction = std::bit_cast<Float3>(-toLight)});
    }
}

std::optional<Draw> boltDraw(const Scene& scene, const View& view, const Camera& camera) {
    const BoltMoment moment = momentOf(view);
    const auto program = scene.viewerPrograms.find(lightningProgramName);
    if (moment.trunk == 0 || view.surfaceView != SurfaceView::Shaded || view.backdrop != Backdrop::Environment ||
        program == scene.viewerPrograms.end()) {
        return std::nullopt;
    }
    const glm::mat3 place = placeBolt(moment.number, view, camera);
    const float pixelSlope = 2 * std::tan(glm::radians(view.fovDegrees) / 2) / static_cast<float>(view.size.y);
    const BoltBlock block{glm::mat4(place), boltColor,    pixelSlope / glm::length(place[1]),
                          moment.grown,     moment.trunk, moment.branches};
    const std::shared_ptr<const Mesh> mesh = meshOf(makeBolt(moment.number));
    const RenderState state{.blend = Blend::Additive, .cull = Cull::None, .depthWrite = false};
    return Draw{{program->second, state, {{toUniformBlock(block)}}}, mesh, mesh->parts.front()};
}

} // namespace nacre
