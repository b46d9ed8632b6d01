// The sky at one hour, behind its clouds. The unit of light is the sun's irradiance in space.
#pragma once

#include "core/sky/heavens.h"
#include "core/sky/sky_view.h"

#include <memory>
#include <optional>

namespace nacre {

/// What gives the direct light: the sun, or the moon once the sun has left the highest clouds. Both are dark as they
/// change places.
struct Luminary {
    glm::vec3 direction;
    glm::vec3 irradiance; ///< In space.
    bool isMoon;
};

Luminary luminaryAt(const SkySettings& settings);

class ClearSky {
public:
    explicit ClearSky(const SkySettings& settings);

    const Atmosphere& atmosphere() const { return *m_atmosphere; }
    const Luminary& luminary() const { return m_luminary; }

    /// On a surface that faces the luminary, at that altitude in kilometres.
    glm::vec3 directLight(float altitude) const;
    /// Without the luminary's disc and the stars.
    glm::vec3 radiance(glm::vec3 direction) const;

private:
    std::shared_ptr<const Atmosphere> m_atmosphere;
    Luminary m_luminary;
    std::optional<SkyView> m_sunlit;
    std::optional<SkyView> m_moonlit;
};

} // namespace nacre
