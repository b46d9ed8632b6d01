#include "core/setups/lighting.h"

namespace nacre {

Bearing Bearing::of(const glm::vec3& direction) {
    return {glm::degrees(std::atan2(direction.x, direction.z)),
            glm::degrees(std::atan2(direction.y, std::hypot(direction.x, direction.z)))};
}

glm::vec3 Bearing::direction() const {
    const float azimuth = glm::radians(azimuthDegrees);
    const float elevation = glm::radians(elevationDegrees);
    // Never negative, so that a lamp straight above keeps its azimuth.
    const float level = std::abs(std::cos(elevation));
    return {std::sin(azimuth) * level, std::sin(elevation), std::cos(azimuth) * level};
}

void Lighting::applyTo(View& view, bool underSky) const {
    for (const LampRole role : lampRoleNames.values()) {
        view.lamp(role) = lamp(role).ifOn();
    }
    view.shadows = view.keyLight ? shadows : underSky && sunShadows;
    view.ground = ground.ifOn();
    view.environmentTurnDegrees = environmentTurnDegrees;
    view.environmentStops = environmentStops;
    view.backdropBlur = backdropBlur;
    view.backdropBrightness = backdropBrightness;
    view.weather = weather;
    if (fogDensity > 0 && !view.fog) {
        view.fog = Fog{.density = fogDensity, .inRadii = true};
    }
}

} // namespace nacre
