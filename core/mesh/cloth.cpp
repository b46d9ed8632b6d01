#include "core/mesh/built_in.h"
#include "core/mesh/surfaces.h"

#include <glm/gtc/constants.hpp>

#include <cmath>

namespace nacre {
namespace {

constexpr int cells = 80;
constexpr float halfWidth = 1.25F;
constexpr float supportRadius = 0.55F;
constexpr float supportHeight = 0.3F;
constexpr float thickness = 0.006F;

/// Each line from the fabric's centre follows the sphere, and leaves it early on a ridge and late in a valley.
glm::vec3 drape(const glm::vec2& uv) {
    const glm::vec2 flat = (2.0F * uv - 1.0F) * halfWidth;
    const float bearing = std::atan2(flat.x, flat.y);
    const float ridge = 0.5F + 0.5F * std::cos(9 * bearing + std::sin(2 * bearing));
    const float angle = std::min(glm::length(flat) / supportRadius, glm::radians(glm::mix(88.0F, 66.0F, ridge)));
    const float hanging = glm::length(flat) - angle * supportRadius;
    const float radius = supportRadius * std::sin(angle) + hanging * std::cos(angle);
    const float height = supportHeight + supportRadius * std::cos(angle) - hanging * std::sin(angle);
    return {radius * std::sin(bearing), height, radius * std::cos(bearing)};
}

} // namespace

Geometry makeCloth() {
    Geometry cloth = makeGrid({cells + 1, cells + 1}, [](int column, int row) {
        const glm::vec2 uv(fraction(column, cells), fraction(row, cells));
        const glm::vec2 right(0.5F / cells, 0);
        const glm::vec2 down(0, 0.5F / cells);
        const glm::vec3 normal = glm::cross(drape(uv + down) - drape(uv - down), drape(uv + right) - drape(uv - right));
        return SurfacePoint{drape(uv), glm::normalize(normal), uv};
    });
    Geometry lining = cloth;
    flipTriangles(lining);
    for (std::size_t vertex = 0; vertex < lining.positions.size(); ++vertex) {
        lining.normals[vertex] *= -1;
        lining.positions[vertex] += lining.normals[vertex] * thickness;
    }
    append(cloth, lining);
    return cloth;
}

} // namespace nacre
