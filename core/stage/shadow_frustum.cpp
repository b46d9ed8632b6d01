#include "core/stage/shadow_frustum.h"

#include "core/base/bounds.h"
#include "core/stage/mesh_elements.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <span>

namespace nacre {
namespace {

/// Room for the filter, and for moving by whole repeats of the screen door.
constexpr float padding = 1 + 16.0F / shadowMapSide;

glm::vec3 upFor(const glm::vec3& toLight) {
    return std::abs(toLight.y) < 0.99F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1);
}

/// Each gives a point's distance inside it.
using Planes = std::array<glm::vec4, 4>;

float inside(const glm::vec4& plane, const glm::vec3& point) {
    return glm::dot(plane, glm::vec4(point, 1));
}

/// The four sides of the view, moved out by `margin`.
Planes sidesOf(const Camera& camera, float margin) {
    const glm::mat4 rows = glm::transpose(camera.projection * camera.worldToView);
    Planes sides{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
    for (glm::vec4& side : sides) {
        side = side / glm::length(glm::vec3(side)) + glm::vec4(0, 0, 0, margin);
    }
    return sides;
}

/// Sutherland and Hodgman 1974, "Reentrant Polygon Clipping".
void clip(std::vector<glm::vec3>& polygon, const glm::vec4& plane, std::vector<glm::vec3>& scratch) {
    scratch.clear();
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const glm::vec3& from = polygon[index];
        const glm::vec3& to = polygon[(index + 1) % polygon.size()];
        const float fromInside = inside(plane, from);
        const float toInside = inside(plane, to);
        if (fromInside >= 0) {
            scratch.push_back(from);
        }
        if ((fromInside >= 0) != (toInside >= 0)) {
            scratch.push_back(glm::mix(from, to, fromInside / (fromInside - toInside)));
        }
    }
    polygon.swap(scratch);
}

/// As the light sees them, the parts of triangles that are in view. None if there are none.
std::optional<Bounds<glm::vec2>> boundsInView(const ShadowSubject& subject, const glm::vec3& eye, const Planes& sides,
                                              const glm::mat4& worldToLight) {
    const std::span<const glm::vec3> positions = positionsOf(subject.mesh);
    // A moved triangle may face either way.
    const bool dropsBacks = !subject.showsBacks && subject.reach == 0;
    Bounds<glm::vec2> bounds;
    std::vector<glm::vec3> polygon;
    std::vector<glm::vec3> scratch;
    for (const glm::uvec3& triangle : trianglesOf(subject.mesh)) {
        polygon = {positions[triangle.x], positions[triangle.y], positions[triangle.z]};
        if (dropsBacks &&
            glm::dot(glm::cross(polygon[1] - polygon[0], polygon[2] - polygon[0]), eye - polygon[0]) < 0) {
            continue;
        }
        for (const glm::vec4& side : sides) {
            if (std::ranges::any_of(polygon, [&](const glm::vec3& corner) { return inside(side, corner) < 0; })) {
                clip(polygon, side, scratch);
            }
        }
        for (const glm::vec3& corner : polygon) {
            bounds.add(worldToLight * glm::vec4(corner, 1));
        }
    }
    return bounds.isEmpty() ? std::nullopt : std::optional(bounds);
}

} // namespace

glm::mat4 fitShadowFrustum(const ShadowSubject& subject, const Camera& camera, glm::vec3 toLight) {
    constexpr float texelsPerRepeat = 4;
    constexpr float stepsPerHalving = 4;
    constexpr float mostHalvings = 10;

    const glm::vec3 center = glm::make_vec3(subject.mesh.center.data());
    const float radius = (subject.mesh.radius + subject.reach) * padding;
    const glm::mat4 worldToLight = glm::translate(glm::lookAt(glm::vec3(0), -toLight, upFor(toLight)), -center);

    glm::vec2 middle(0);
    float halfSide = radius;
    const Planes sides = sidesOf(camera, subject.reach);
    const bool isCut = !subject.onGround && std::ranges::any_of(sides, [&](const glm::vec4& side) {
        return inside(side, center) < subject.mesh.radius;
    });
    if (const auto bounds = isCut ? boundsInView(subject, camera.eye, sides, worldToLight) : std::nullopt) {
        const glm::vec2 extent = bounds->size();
        const float needed = (std::max(extent.x, extent.y) / 2 + subject.reach) * padding;
        const float halvings = std::floor(std::log2(radius / needed) * stepsPerHalving) / stepsPerHalving;
        halfSide = radius * std::exp2(-std::clamp(halvings, 0.0F, mostHalvings));
        const float repeat = texelsPerRepeat * 2 * halfSide / shadowMapSide;
        middle = glm::round((bounds->lowest + extent / 2.0F) / repeat) * repeat;
    }
    return glm::ortho(middle.x - halfSide, middle.x + halfSide, middle.y - halfSide, middle.y + halfSide, -radius,
                      radius) *
           worldToLight;
}

glm::mat4 lampFrustum(const ShadowSubject& subject, glm::vec3 lamp) {
    constexpr float widestSine = 0.98F;
    const glm::vec3 center = glm::make_vec3(subject.mesh.center.data());
    const float radius = (subject.mesh.radius + subject.reach) * padding;
    const float distance = glm::distance(lamp, center);
    const float sine = std::min(radius / distance, widestSine);
    return glm::perspective(2 * std::asin(sine), 1.0F, distance * (1 - sine), distance + radius) *
           glm::lookAt(lamp, center, upFor((lamp - center) / distance));
}

} // namespace nacre
