#include "core/sky/exposed_sky.h"

#include "core/base/golden_angle.h"
#include "core/base/luminance.h"
#include "core/environment/panorama.h"

namespace nacre {
namespace {

/// Over a Fibonacci spiral of directions. `riseOf` maps an even share, from 0 to 1, to their Y.
template <typename RiseOf, typename Radiance>
glm::vec3 meanRadiance(const RiseOf& riseOf, const Radiance& radiance) {
    constexpr int count = 2048;
    glm::vec3 sum(0);
    for (int index = 0; index < count; ++index) {
        const float rise = riseOf((static_cast<float>(index) + 0.5F) / count);
        const float level = std::sqrt(1 - rise * rise);
        const float heading = goldenAngle<float> * static_cast<float>(index);
        sum += radiance(glm::vec3(level * std::cos(heading), rise, level * std::sin(heading)));
    }
    return sum / static_cast<float>(count);
}

CloudLight lightOnClouds(const ClearSky& clear, const Clouds& clouds) {
    // Clouds stand at many heights and far apart, so the sun leaves them bit by bit.
    constexpr int heights = 12;
    constexpr float spreadKm = 9;
    glm::vec3 direct(0);
    for (int height = 0; height < heights; ++height) {
        // The higher, the fewer.
        const float share = (static_cast<float>(height) + 0.5F) / heights;
        direct +=
            clear.directLight(cloudAltitudeKm(clouds) * 0.3F + spreadKm * share) * (3 * (1 - share) * (1 - share));
    }
    return {direct / static_cast<float>(heights),
            meanRadiance(std::identity(), [&](glm::vec3 direction) { return clear.radiance(direction); }), groundAlbedo,
            clear.atmosphere().air().extinctionAtGround().g};
}

/// Like the eye, it makes up for most of a loss of light but not for all, so that dusk and night stay darker than day.
float exposureFor(glm::vec3 direct, glm::vec3 fromSky) {
    constexpr float exposureOfDay = 4.5F;
    constexpr float adaptation = 0.87F;
    // The sky counts for more than it lights, because it is also seen.
    constexpr float weightOfSky = 2.4F;
    constexpr float faintestLight = 1e-7F;
    const float metered = luminanceOf(direct + fromSky * weightOfSky) + faintestLight;
    return exposureOfDay * std::pow(metered, -adaptation);
}

} // namespace

CloudMoment cloudMomentOf(const SkySettings& settings) {
    return {settings.clouds, luminaryAt(settings).direction, settings.cloudSeconds};
}

ExposedSky::ExposedSky(const SkySettings& settings, const CloudCache& clouds)
    : m_settings(settings), m_clear(settings), m_clouds(clouds, lightOnClouds(m_clear, settings.clouds)) {
    // Neither follows the single cloud in front of the sun, so they hold still in the wind.
    const glm::vec3 direct = clearLight() * m_clouds.meanTransmittance();
    const glm::vec3 fromSky = pi * meanRadiance([](float share) { return std::sqrt(share); },
                                                [&](glm::vec3 direction) { return radiance(direction); });
    m_ground = groundAlbedo / pi * (direct * std::max(luminary().direction.y, 0.0F) + fromSky);
    // What stands in a storm is wet, and so about half as bright, which a meter of the light does not know.
    constexpr float allowanceForWet = 1.3F;
    m_exposure = exposureFor(direct, fromSky) * glm::mix(1.0F, allowanceForWet, storminessOf(settings.clouds));
}

glm::vec3 ExposedSky::radiance(glm::vec3 direction) const {
    if (direction.y >= 0) {
        return m_clouds.over(direction, m_clear.radiance(direction)) * m_exposure;
    }
    // A plain, which is the more veiled the farther away it is.
    const glm::vec3 level(direction.x + 1e-6F, 0, direction.z);
    const float distance = Atmosphere::eyeAltitude / -direction.y;
    const float veil = 1 - std::exp(-distance * std::max(m_clear.atmosphere().air().extinctionAtGround().g, 0.08F));
    return glm::mix(m_ground * m_exposure, radiance(glm::normalize(level)), veil);
}

glm::vec3 ExposedSky::discLight() const {
    return luminary().irradiance * m_exposure *
           m_clear.atmosphere().transmittance(Atmosphere::eyeAltitude, luminary().direction.y);
}

glm::vec3 ExposedSky::fogColor() const {
    constexpr float highestRise = 0.1F;
    return meanRadiance([](float share) { return share * highestRise; },
                        [&](glm::vec3 direction) { return radiance(direction); });
}

std::vector<Star> ExposedSky::stars() const {
    constexpr float brightestIrradiance = 2.5e-4F;
    constexpr float firstStars = 0.07F; // How far the sun is under the horizon, in Y.
    constexpr float allStars = 0.2F;
    const float darkness = glm::smoothstep(firstStars, allStars, -toSunAt(m_settings).y);
    std::vector<Star> stars = darkness > 0 ? starsAt(m_settings) : std::vector<Star>();
    for (Star& star : stars) {
        star.brightness *= brightestIrradiance * darkness *
                           m_clear.atmosphere().transmittance(Atmosphere::eyeAltitude, star.direction.y).g;
    }
    return stars;
}

} // namespace nacre
