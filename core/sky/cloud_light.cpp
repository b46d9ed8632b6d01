#include "core/sky/cloud_light.h"

#include "core/sky/hemi_octahedral.h"

#include <numbers>

namespace nacre {
namespace {

/// The mean radiance of the clouds, from the sun and the sky.
glm::vec3 deckRadiance(const CloudCache& cache, const CloudLight& light) {
    CloudTexel sum;
    float opacity = 1e-6F;
    const int stride = std::max(cache.texels.width / 128, 1);
    for (int y = 0; y < cache.texels.height; y += stride) {
        for (int x = 0; x < cache.texels.width; x += stride) {
            const CloudTexel& texel = cache.texels.row(y)[x];
            sum = sum + texel;
            opacity += 1 - texel.transmittance;
        }
    }
    return (light.sun * sum.sunlit + light.sky * sum.skylit) / opacity;
}

/// A slanting ray meets the clouds' sides too, so it is clear only where several columns are.
float clearShare(const CloudMoment& moment) {
    constexpr float heightOverWidth = 0.35F;
    const float rise = std::max(moment.toLight.y, 0.15F);
    return std::pow(1 - moment.clouds.coverage,
                    1 + heightOverWidth * std::sqrt(1 - std::min(rise * rise, 1.0F)) / rise);
}

} // namespace

CloudLayer::CloudLayer(const CloudCache& cache, const CloudLight& light)
    : m_cache(cache), m_light(light), m_meanTransmittance(clearShare(cache.moment)) {
    // Light that has wandered through kilometres of water has lost some red, which makes a storm slate grey.
    constexpr glm::vec3 slate(0.87F, 0.98F, 1.1F);
    m_light.sun *= glm::mix(glm::vec3(1), slate, storminessOf(cache.moment.clouds));
    const float coverage = cache.moment.clouds.coverage;
    const glm::vec3 direct = light.sun * (m_meanTransmittance * std::max(cache.moment.toLight.y, 0.0F));
    const glm::vec3 deck = deckRadiance(cache, m_light);
    const glm::vec3 ground =
        light.groundAlbedo * (direct / std::numbers::pi_v<float> + glm::mix(light.sky, deck, coverage));
    // Half of what a cloud sees below itself is the bright air toward the horizon.
    m_below = glm::mix(ground, 1.5F * glm::mix(light.sky, deck, coverage * coverage), 0.5F);
    m_shadedAir = deck + 0.4F * m_below;
}

glm::vec3 CloudLayer::over(glm::vec3 direction, glm::vec3 clearRadiance) const {
    const CloudTexel texel = sampleHemisphere(m_cache.texels, direction);
    const float opacity = 1 - texel.transmittance;
    if (opacity <= 0) {
        return clearRadiance;
    }
    const glm::vec3 own = m_light.sun * texel.sunlit + m_light.sky * texel.skylit + m_below * texel.groundlit;
    const float coverage = m_cache.moment.clouds.coverage;
    const glm::vec3 air = glm::mix(clearRadiance, m_shadedAir, coverage * coverage * coverage);
    // The haze lies low, so a ray that climbs to the clouds meets only part of it.
    constexpr float hazeMet = 0.45F;
    constexpr float airPerKm = 0.012F;
    constexpr float lowestRise = 0.008F; // Below it, a cloud is thinner than a texel.
    const float seen = std::exp(-(hazeMet * m_light.hazePerKm + airPerKm) * texel.distance / opacity) *
                       glm::smoothstep(0.0F, lowestRise, direction.y);
    return glm::mix(air * opacity, own, seen) + clearRadiance * texel.transmittance;
}

float CloudLayer::transmittance(glm::vec3 direction) const {
    return sampleHemisphere(m_cache.texels, direction).transmittance;
}

} // namespace nacre
