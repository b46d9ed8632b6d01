#include "core/sky/sky_bake.h"

#include "core/environment/environment.h"
#include "core/environment/panorama.h"
#include "core/sky/cloud_sheet.h"
#include "core/sky/exposed_sky.h"
#include "core/sky/hemi_octahedral.h"
#include "core/texture/ktx2_writer.h"
#include "core/texture/texel_encoding.h"

#include <bit>

namespace nacre {
namespace {

using Texels = Raster<glm::vec4>;

/// All that a clear sky needs, and the least that shows a cloud's shape.
constexpr int coarseSide = 128;

Blob encodeMap(Texels map) {
    constexpr TextureFormat format = TextureFormat::Rgba16Float;
    Ktx2Writer writer({format, map.width, map.height});
    encodeTexels(format, floatsOf(std::span(map.texels)), writer.wholeLevel(0));
    return std::move(writer).finish();
}

Texels backdropOf(const ExposedSky& sky, int side) {
    Texels map(side, side);
    forEachTexel(side, side, [&](int x, int y) {
        const glm::vec3 direction = hemiOctahedralTexelDirection({x, y}, side);
        map.row(y)[x] = {sky.radiance(direction), sky.clouds().transmittance(direction)};
    });
    return map;
}

/// Of two stars in one texel, the brighter stays.
Texels starMapOf(const std::vector<Star>& stars) {
    // Faint stars would vanish in half floats. shaders/post/sky_background.glsl divides by it.
    constexpr float gain = 1e6F;
    const int side = stars.empty() ? 2 : 192;
    Texels map(side, side);
    for (const Star& star : stars) {
        const glm::ivec2 texel(
            glm::round((hemiOctahedralPlace(star.direction) * 0.5F + 0.5F) * static_cast<float>(side - 1)));
        map.row(texel.y)[texel.x] = {star.direction, star.brightness * gain};
    }
    return map;
}

/// The sun's is true to its light. The moon's is dimmed until its face shows.
glm::vec3 discColorOf(const ExposedSky& sky) {
    constexpr float sunSolidAngle = 2.5e-4F; // As shaders/post/sky_background.glsl draws it.
    constexpr float moonSolidAngle = 0.4F;
    return sky.discLight() / (sky.luminary().isMoon ? moonSolidAngle : sunSolidAngle);
}

Image paintPanorama(const ExposedSky& sky, int width) {
    return panoramaImage(width, [&](glm::vec3 direction) { return sky.radiance(direction); });
}

/// Spreads exactly that irradiance over the texels around a direction, within `radius` radians or a texel or so.
void addDisc(Image& panorama, glm::vec3 center, float radius, glm::vec3 irradiance) {
    const PanoramaDirections directions(panorama.width, panorama.height);
    const float texelAngle = pi / static_cast<float>(panorama.height);
    const float reach = radius + texelAngle;
    const float fromZenith = std::acos(std::clamp(center.y, -1.0F, 1.0F));
    std::vector<std::pair<std::size_t, float>> covered;
    float solidAngle = 0;
    for (int y = std::max(static_cast<int>((fromZenith - reach) / texelAngle), 0);
         y < std::min(static_cast<int>((fromZenith + reach) / texelAngle) + 1, panorama.height); ++y) {
        for (int x = 0; x < panorama.width; ++x) {
            const float cover = std::min((reach - glm::distance(directions.at(x, y), center)) / texelAngle, 1.0F);
            if (cover > 0) {
                covered.emplace_back(static_cast<std::size_t>(y) * panorama.width + x, cover);
                solidAngle += cover * rowSolidAngle(y, panorama.width, panorama.height);
            }
        }
    }
    auto& samples = std::get<std::vector<float>>(panorama.samples);
    for (const auto& [texel, cover] : covered) {
        for (int channel = 0; channel < 3; ++channel) {
            samples[4 * texel + channel] += irradiance[channel] * cover / solidAngle;
        }
    }
}

/// In the one texel that it falls in.
void addStar(Image& panorama, glm::vec3 direction, float irradiance) {
    const glm::vec2 place(0.5F + std::atan2(direction.z, direction.x) / (2 * pi),
                          std::acos(std::min(direction.y, 1.0F)) / pi);
    const glm::ivec2 size(panorama.width, panorama.height);
    const glm::ivec2 texel = glm::clamp(glm::ivec2(place * glm::vec2(size)), glm::ivec2(0), size - 1);
    const std::size_t first = 4 * (static_cast<std::size_t>(texel.y) * size.x + texel.x);
    for (float& sample : std::span(std::get<std::vector<float>>(panorama.samples)).subspan(first, 3)) {
        sample += irradiance / rowSolidAngle(texel.y, size.x, size.y);
    }
}

Environment bake(const SkySettings& settings, const CloudCache& clouds, int cubeSize, int panoramaWidth) {
    const ExposedSky sky(settings, clouds);
    Environment environment = prefilter(paintPanorama(sky, panoramaWidth), cubeSize);
    environment.name = skyEnvironment;
    environment.sky = Sky{.toSun = std::bit_cast<Float3>(sky.luminary().direction),
                          .sunColor = std::bit_cast<Float3>(sky.directLight()),
                          .fogColor = std::bit_cast<Float3>(sky.fogColor()),
                          .discColor = std::bit_cast<Float3>(discColorOf(sky)),
                          .isMoon = sky.luminary().isMoon,
                          .backdrop = encodeMap(backdropOf(sky, std::max(clouds.texels.width, coarseSide))),
                          .stars = encodeMap(starMapOf(sky.stars())),
                          .clouds = cloudSheetOf(clouds, sky.clearLight(), sky.clouds().meanTransmittance())};
    return environment;
}

} // namespace

Environment bakeSky(const SkySettings& settings) {
    return bakeSky(settings, marchClouds(cloudMomentOf(settings)));
}

Environment bakeSky(const SkySettings& settings, const CloudCache& clouds) {
    return bake(settings, clouds, defaultEnvironmentSize, 4 * defaultEnvironmentSize);
}

Environment draftSky(const SkySettings& settings) {
    constexpr int cubeSize = 64;
    constexpr int panoramaWidth = 384;
    return bake(settings, marchClouds(cloudMomentOf(settings), coarseSide), cubeSize, panoramaWidth);
}

Image skyPanorama(const SkySettings& settings, int width) {
    constexpr float discRadius = 0.00465F; // Radians: the sun's, and about the moon's.
    const CloudCache clouds = marchClouds(cloudMomentOf(settings));
    const ExposedSky sky(settings, clouds);
    Image panorama = paintPanorama(sky, width);
    addDisc(panorama, sky.luminary().direction, discRadius, sky.directLight());
    for (const Star& star : sky.stars()) {
        addStar(panorama, star.direction, star.brightness * sky.clouds().transmittance(star.direction));
    }
    return panorama;
}

} // namespace nacre
