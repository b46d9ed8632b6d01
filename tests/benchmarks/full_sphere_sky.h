// Sky-view tables of the whole sphere, as peers of the hemi-octahedral one. They use the same march, crowd toward the
// horizon as it does, and like it hold only one of the two halves that mirror each other. The sun lies toward +X.
#pragma once

#include "core/environment/panorama.h"
#include "core/sky/sample_table.h"
#include "core/sky/sky_view.h"

namespace nacre::bench {

/// Latitude by longitude, in the mapping of Hillaire 2020. A texel is a radiance, as there, or else an AirLight, as in
/// the hemi-octahedral table.
template <typename Texel>
class LatitudeLongitudeSky {
public:
    /// The height is odd, so that a row lies on the horizon.
    LatitudeLongitudeSky(const Atmosphere& atmosphere, glm::vec3 toSun, glm::ivec2 size)
        : m_toSun(toSun), m_table(size.x, size.y) {
        parallelFor(size.y, [&](std::size_t y) {
            const float v = 2 * static_cast<float>(y) / static_cast<float>(size.y - 1) - 1;
            const float latitude = v * std::abs(v) * pi / 2;
            for (int x = 0; x < size.x; ++x) {
                const float longitude = 2 * std::asin(static_cast<float>(x) / static_cast<float>(size.x - 1));
                const glm::vec2 level = glm::vec2(std::cos(longitude), std::sin(longitude)) * std::cos(latitude);
                const glm::vec3 direction(level.x, std::sin(latitude), level.y);
                const AirLight light = atmosphere.march(direction, toSun);
                if constexpr (holdsRadiance) {
                    m_table.row(static_cast<int>(y))[x] = light.radiance(glm::dot(direction, toSun));
                } else {
                    m_table.row(static_cast<int>(y))[x] = light;
                }
            }
        });
    }

    glm::vec3 radiance(glm::vec3 upward) const {
        const float longitude = std::atan2(std::abs(upward.z), upward.x);
        const Texel texel =
            sampleTable(m_table, {std::sin(longitude / 2), 0.5F + std::sqrt(std::asin(upward.y) / (2 * pi))});
        if constexpr (holdsRadiance) {
            return texel;
        } else {
            return texel.radiance(glm::dot(upward, m_toSun));
        }
    }

private:
    static constexpr bool holdsRadiance = std::is_same_v<Texel, glm::vec3>;

    glm::vec3 m_toSun;
    Raster<Texel> m_table;
};

} // namespace nacre::bench
