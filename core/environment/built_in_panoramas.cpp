// The studio is exposed so that a white matte surface facing the key light has a radiance just under 1. The camera is
// taken to look down -Z, so +X is to its right and +Z is behind it.
#include "core/environment/built_in_panoramas.h"

#include "core/environment/panorama.h"

namespace nacre {
namespace {

constexpr int panoramaWidth = 1024;

/// Azimuth is 0 on the camera's side and grows towards its right.
glm::vec3 directionAt(float azimuthDegrees, float elevationDegrees) {
    const float azimuth = glm::radians(azimuthDegrees);
    const float elevation = glm::radians(elevationDegrees);
    return {std::sin(azimuth) * std::cos(elevation), std::sin(elevation), std::cos(azimuth) * std::cos(elevation)};
}

float square(float value) {
    return value * value;
}

/// A diffuser with rounded corners, one unit away and facing the subject.
struct SoftBox {
    glm::vec3 axis;
    glm::vec2 halfSize;
    glm::vec2 panes; ///< How many parts its seams divide it into.
    float radiance;
    glm::vec3 right = glm::normalize(glm::cross(axis, glm::vec3(0, 1, 0)));
    glm::vec3 up = glm::cross(right, axis);

    float shine(glm::vec3 direction) const {
        constexpr float cornerRadius = 0.06F;
        constexpr float edgeSoftness = 0.022F;
        constexpr float seamHalfWidth = 0.02F;
        constexpr float seamBrightness = 0.3F;
        constexpr float hotSpotFalloff = 0.8F;
        constexpr float outermostCosine = 0.75F;

        const float depth = glm::dot(direction, axis);
        if (depth < outermostCosine) {
            return 0;
        }
        const glm::vec2 place = glm::vec2(glm::dot(direction, right), glm::dot(direction, up)) / depth;
        const float outside = glm::length(glm::max(glm::abs(place) - halfSize + cornerRadius, 0.0F)) - cornerRadius;
        const float cover = 1 - glm::smoothstep(-edgeSoftness, edgeSoftness, outside);

        const glm::vec2 relative = place / halfSize;
        const glm::vec2 paneSize = 2.0F * halfSize / panes;
        const glm::vec2 inPanes = (place + halfSize) / paneSize;
        const glm::vec2 toSeam = glm::abs(inPanes - glm::round(inPanes)) * paneSize;
        const float clearOfSeams = glm::smoothstep(0.0F, seamHalfWidth, std::min(toSeam.x, toSeam.y));
        const float hotSpot = 1 / (1 + hotSpotFalloff * glm::dot(relative, relative));
        return radiance * cover * hotSpot * glm::mix(seamBrightness, 1.0F, clearOfSeams);
    }
};

class Studio {
public:
    glm::vec3 radiance(glm::vec3 direction) const {
        float sum = room(direction);
        for (const SoftBox& lamp : m_lamps) {
            sum += lamp.shine(direction);
        }
        return glm::vec3(sum);
    }

private:
    /// A seamless sweep from floor to ceiling. It is light behind the camera, so that metal has something to
    /// reflect, and dark behind the subject, so that the subject stands out. The lamps light a pool on the floor,
    /// and a dark band lies beyond it: without those, the lower half of anything polished would be one flat tone.
    float room(glm::vec3 direction) const {
        constexpr float ceiling = 0.06F;
        constexpr float wall = 0.34F;
        constexpr float farFloor = 0.04F;
        constexpr float lightPool = 0.5F;
        constexpr float backdrop = 0.075F;
        constexpr float keySpill = 0.12F;

        const float walls = glm::mix(wall, ceiling, glm::smoothstep(0.0F, 0.9F, direction.y));
        const float ground =
            glm::mix(farFloor, lightPool, square(glm::smoothstep(0.45F, 1.0F, glm::dot(direction, m_pool))));
        const float sweep = glm::mix(ground, walls, glm::smoothstep(-0.1F, 0.02F, direction.y));
        const float behindSubject = glm::smoothstep(-0.3F, 0.8F, -direction.z);
        const float nearKey = square(glm::smoothstep(0.4F, 1.0F, glm::dot(direction, m_lamps[0].axis)));
        return glm::mix(sweep, backdrop, behindSubject) + keySpill * nearKey;
    }

    glm::vec3 m_pool = directionAt(15, -58);
    std::array<SoftBox, 4> m_lamps{{
        {directionAt(-42, 32), {0.42F, 0.34F}, {2, 2}, 6.9F}, // Key.
        {directionAt(62, 8), {0.26F, 0.46F}, {1, 1}, 1.9F},   // Fill.
        {directionAt(122, 14), {0.09F, 0.6F}, {1, 1}, 7.0F},  // Rim.
        {directionAt(-165, 70), {0.5F, 0.2F}, {3, 1}, 3.2F},  // Top.
    }};
};

} // namespace

std::optional<Image> builtInPanorama(std::string_view name) {
    if (name == "studio") {
        return panoramaImage(panoramaWidth, std::bind_front(&Studio::radiance, Studio()));
    }
    return std::nullopt;
}

} // namespace nacre
