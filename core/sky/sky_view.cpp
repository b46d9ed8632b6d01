#include "core/sky/sky_view.h"

namespace nacre {
namespace {

/// The rings' spacing at the horizon, as a share of an even one. The sky changes fastest there.
constexpr float horizonSpacing = 0.19F;

/// `place` is in -1..1, with the zenith in the middle and the horizon along the edge.
glm::vec3 directionAt(glm::vec2 place) {
    const float fromEdge = 1 - std::max(std::abs(place.x), std::abs(place.y));
    if (fromEdge == 1) {
        return {0, 1, 0};
    }
    // Of half the elevation.
    const float tangent = horizonSpacing * fromEdge / (1 - (1 - horizonSpacing) * fromEdge);
    const glm::vec2 level = glm::normalize(glm::vec2(place.x + place.y, place.x - place.y)) * (1 - tangent * tangent);
    return glm::vec3(level.x, 2 * tangent, level.y) / (1 + tangent * tangent);
}

glm::vec2 placeOf(glm::vec2 level, float rise) {
    const float fromEdge = rise / (horizonSpacing * (1 + glm::length(level)) + (1 - horizonSpacing) * rise);
    return glm::vec2(level.x + level.y, level.x - level.y) *
           ((1 - fromEdge) / std::max(std::abs(level.x) + std::abs(level.y), 1e-6F));
}

/// Linear in triangles whose long sides point at the table's corners, where its rings of equal height bend.
AirLight sampleRings(const Raster<AirLight>& table, glm::vec2 place) {
    const auto last = static_cast<float>(table.width - 1);
    // In the quarter where both grow outward, and mirrored back for each fetch.
    const glm::vec2 texel = (glm::abs(place) * 0.5F + 0.5F) * last;
    const glm::vec2 corner = glm::min(glm::floor(texel), last - 1);
    const glm::vec2 share = texel - corner;
    const auto fetch = [&](glm::vec2 step) {
        const glm::ivec2 at(glm::mix(corner + step, last - corner - step, glm::lessThan(place, glm::vec2(0))));
        return table.row(at.y)[at.x];
    };
    const auto [lesser, greater] = std::minmax(share.x, share.y);
    return fetch({0, 0}) * (1 - greater) +
           fetch(share.x > share.y ? glm::vec2(1, 0) : glm::vec2(0, 1)) * (greater - lesser) + fetch({1, 1}) * lesser;
}

} // namespace

SkyView::SkyView(const Atmosphere& atmosphere, glm::vec3 toSun, int side) : m_toSun(toSun), m_table(side, side) {
    const float heading = std::atan2(toSun.z, toSun.x);
    m_heading = {std::cos(heading), std::sin(heading)};
    const glm::vec3 turnedSun(std::hypot(toSun.x, toSun.z), toSun.y, 0);
    // With the sun toward +X, the sky is its own mirror image about the table's diagonal.
    parallelFor(side, [&](std::size_t row) {
        const auto y = static_cast<int>(row);
        for (int x = 0; x <= y; ++x) {
            const glm::vec3 direction =
                directionAt(glm::vec2(2 * glm::ivec2(x, y) + 1 - side) / static_cast<float>(side - 1));
            m_table.row(y)[x] = m_table.row(x)[y] = atmosphere.march(direction, turnedSun);
        }
    });
}

glm::vec3 SkyView::radiance(glm::vec3 direction) const {
    const glm::vec2 level(direction.x, direction.z);
    const glm::vec2 turned(glm::dot(level, m_heading), level.y * m_heading.x - level.x * m_heading.y);
    return sampleRings(m_table, placeOf(turned, direction.y)).radiance(glm::dot(direction, m_toSun));
}

} // namespace nacre
