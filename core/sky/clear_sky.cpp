#include "core/sky/clear_sky.h"

#include "core/base/last_result.h"

namespace nacre {
namespace {

// Heights of the sun, as the Y of its direction.
constexpr float lastSunlight = -0.015F;
constexpr float changeOfPlaces = -0.06F;
constexpr float fullMoonlight = -0.14F;
constexpr float endOfTwilight = -0.3F;

/// Some twenty times the real moon's, and blue as night looks to an eye that is used to it.
constexpr glm::vec3 moonlight = glm::vec3(0.6F, 0.78F, 1.15F) * 5e-5F;
/// To that eye the moonlit air is darker than a long exposure shows it, and all of one hue.
constexpr glm::vec3 nightVision(0.62F, 0.62F, 0.85F);

/// The last one is kept, since the hour changes far more often than the haze.
std::shared_ptr<const Atmosphere> atmosphereWith(float haze) {
    static LastResult<float, std::shared_ptr<const Atmosphere>> last;
    return last.get(haze, [haze] { return std::make_shared<const Atmosphere>(haze); });
}

} // namespace

Luminary luminaryAt(const SkySettings& settings) {
    const glm::vec3 toSun = toSunAt(settings);
    if (toSun.y > changeOfPlaces) {
        return {toSun, glm::vec3(glm::smoothstep(changeOfPlaces, lastSunlight, toSun.y)), false};
    }
    return {-toSun, moonlight * glm::smoothstep(-changeOfPlaces, -fullMoonlight, -toSun.y), true};
}

ClearSky::ClearSky(const SkySettings& settings)
    : m_atmosphere(atmosphereWith(settings.haze)), m_luminary(luminaryAt(settings)) {
    if (const glm::vec3 toSun = toSunAt(settings); toSun.y > endOfTwilight) {
        m_sunlit.emplace(*m_atmosphere, toSun);
    }
    if (m_luminary.isMoon) {
        m_moonlit.emplace(*m_atmosphere, m_luminary.direction);
    }
}

glm::vec3 ClearSky::directLight(float altitude) const {
    return m_luminary.irradiance * m_atmosphere->sunlight(altitude, m_luminary.direction.y);
}

glm::vec3 ClearSky::radiance(glm::vec3 direction) const {
    return (m_sunlit ? m_sunlit->radiance(direction) : glm::vec3(0)) +
           (m_moonlit ? m_moonlit->radiance(direction).g * m_luminary.irradiance * nightVision : glm::vec3(0));
}

} // namespace nacre
