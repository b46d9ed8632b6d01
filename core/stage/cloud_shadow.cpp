#include "core/stage/cloud_shadow.h"

#include "core/sky/cloud_sheet.h"
#include "core/sky/hemi_octahedral.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <bit>

namespace nacre {
namespace {

constexpr int side = 96;
/// The map is even out to about this distance from the mesh's centre, and coarser beyond.
constexpr float mapUnitInRadii = 4;

/// Mirrors shaders/lib/cloud_shadow.glsl.
struct CloudShadowBlock {
    static constexpr const char* name = "CloudShadow";

    glm::mat4 worldToMap{1};
    Float3 isSun{};
    float usualShare = 1;
    std::array<std::uint8_t, std::size_t{side} * side> bytes{};
};

/// Follows the sun's rays up to a sheet, at one moment. Places are the sky's, in radii from the mesh's centre.
struct SunRays {
    glm::vec3 toSun;
    float seconds;

    float through(const CloudSheet& sheet, glm::vec3 place) const {
        constexpr float leastRise = 0.02F;
        const glm::vec3 start = place * sheet.kmPerRadius;
        const glm::vec3 met = start + toSun * ((sheet.altitudeKm - start.y) / std::max(toSun.y, leastRise));
        const float own = sampleHemisphere(sheet.transmittance, met - sheet.driftAt(seconds));
        const float formerShare = sheet.formerShareAt(seconds);
        return sheet.former && formerShare > 0 ? glm::mix(own, through(*sheet.former->sheet, place), formerShare) : own;
    }
};

/// Each texel is the mean of its corners, so that edges slide across it without a crawl.
std::vector<float> mapOf(const CloudSheet& sheet, const SunRays& rays, const glm::mat3& mapToSky) {
    std::array<float, side + 1> lines{};
    for (int line = 0; line <= side; ++line) {
        const float even = (static_cast<float>(line) * 2 / side - 1) * 0.999F;
        lines[line] = mapUnitInRadii * even / std::sqrt(1 - even * even);
    }
    std::vector<float> map(std::size_t{side} * side);
    for (int y = 0; y <= side; ++y) {
        for (int x = 0; x <= side; ++x) {
            const float quarter = rays.through(sheet, mapToSky * glm::vec3(lines[x], lines[y], 0)) / 4;
            for (int row = std::max(y - 1, 0); row <= std::min(y, side - 1); ++row) {
                for (int column = std::max(x - 1, 0); column <= std::min(x, side - 1); ++column) {
                    map[row * side + column] += quarter;
                }
            }
        }
    }
    return map;
}

/// Its last column is `toSun`.
glm::mat3 facing(glm::vec3 toSun) {
    const float heading = std::atan2(toSun.x, toSun.z);
    const glm::vec3 across(std::cos(heading), 0, -std::sin(heading));
    return {across, glm::cross(toSun, across), toSun};
}

} // namespace

bool takesCloudShadows(const Scene& scene) {
    return std::ranges::any_of(scene.materials, [](const Shading& shading) {
        return std::ranges::count(shading.program.resources, CloudShadowBlock::name, &Resource::name) > 0;
    });
}

CloudedSun cloudedSun(const Scene& scene, const View& view, std::optional<LampRole> role) {
    const Sky sky = scene.environment.sky.value_or(Sky());
    const bool isTaken = takesCloudShadows(scene);
    CloudedSun sun{sky.sunColor};
    CloudShadowBlock block;
    if (sky.clouds && role) {
        block.isSun[static_cast<std::size_t>(*role)] = 1;
        const CloudSheet& sheet = *sky.clouds;
        const SunRays rays{glm::make_vec3(sky.toSun.data()), view.cloudSeconds.value_or(sheet.seconds)};
        const glm::mat3 mapToSky = facing(rays.toSun);
        const std::vector<float> map = isTaken ? mapOf(sheet, rays, mapToSky) : std::vector{rays.through(sheet, {})};
        // Never quite dark, since a dark lamp counts as free.
        const float clearest = std::max(std::ranges::max(map), 1e-6F);
        sun.color = std::bit_cast<Float3>(sheet.clearLight * clearest);
        block.usualShare = std::min(sheet.meanTransmittance / clearest, 1.0F);
        std::ranges::transform(map, block.bytes.begin(), [&](float share) {
            return static_cast<std::uint8_t>(std::lround(255 * share / clearest));
        });
        const glm::mat4 skyToMap(glm::transpose(mapToSky) / (mapUnitInRadii * scene.mesh->radius));
        block.worldToMap = glm::translate(glm::rotate(skyToMap, -glm::radians(view.environmentTurnDegrees), {0, 1, 0}),
                                          -glm::make_vec3(scene.mesh->center.data()));
    }
    if (isTaken) {
        sun.blocks.push_back(toUniformBlock(block));
    }
    return sun;
}

} // namespace nacre
