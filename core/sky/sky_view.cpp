#include "core/sky/sky_view.h"

#include "core/sky/hemi_octahedral.h"

namespace nacre {
namespace {

/// How strongly the texels crowd toward the sun's side, from 0 to 1.
constexpr float crowding = 0.4F;

/// Slides a direction of length 1 toward +X, keeping angles and the horizon. The opposite `amount` undoes it.
glm::vec3 slide(glm::vec3 direction, float amount) {
    const float across = std::sqrt(1 - amount * amount);
    return glm::vec3(direction.x + amount, direction.y * across, direction.z * across) / (1 + amount * direction.x);
}

/// Linear in triangles whose long sides point at the table's corners, where its rings of equal height bend.
glm::vec3 sampleRings(const Raster<glm::vec3>& table, glm::vec2 place) {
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

SkyView::SkyView(const Atmosphere& atmosphere, glm::vec3 toSun, int side) : m_table(side, side) {
    const float heading = std::atan2(toSun.z, toSun.x);
    m_heading = {std::cos(heading), std::sin(heading)};
    const glm::vec3 turnedSun(std::hypot(toSun.x, toSun.z), toSun.y, 0);
    // With the sun toward +X, the sky is its own mirror image about the table's diagonal.
    parallelFor(side, [&](std::size_t row) {
        const auto y = static_cast<int>(row);
        for (int x = 0; x <= y; ++x) {
            const glm::vec3 direction = slide(hemiOctahedralTexelDirection({x, y}, side), crowding);
            m_table.row(y)[x] = m_table.row(x)[y] = atmosphere.march(direction, turnedSun);
        }
    });
}

glm::vec3 SkyView::radiance(glm::vec3 direction) const {
    const glm::vec2 level(direction.x, direction.z);
    const glm::vec3 turned(glm::dot(level, m_heading), direction.y, level.y * m_heading.x - level.x * m_heading.y);
    return sampleRings(m_table, hemiOctahedralPlace(slide(turned, -crowding)));
}

} // namespace nacre
