#include "core/stage/orbit_camera.h"

#include "core/stage/camera.h"
#include "core/stage/turntable.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace nacre {

void OrbitCamera::orbit(const glm::vec2& move) {
    constexpr float degreesPerHeight = 220;
    yawDegrees = std::remainder(yawDegrees - move.x * degreesPerHeight, 360.0F);
    pitchDegrees = std::clamp(pitchDegrees + move.y * degreesPerHeight, -steepestDegrees, steepestDegrees);
}

void OrbitCamera::pan(const glm::vec2& move) {
    // The mesh follows the pointer: when it just fits, the viewport is a little over two radii high.
    constexpr float radiiPerHeight = 2.2F;
    offset += axes() * glm::vec3(-move.x, move.y, 0) * radiiPerHeight * distance;
}

void OrbitCamera::zoom(float factor) {
    distance = std::clamp(distance / factor, nearest, farthest);
}

void OrbitCamera::aim(View& view, const Mesh& mesh) const {
    const glm::vec3 target = glm::make_vec3(mesh.center.data()) + offset * mesh.radius;
    view.fovDegrees = fovDegrees;
    view.target = target;
    view.eye = target + axes()[2] * distance * framingDistance(mesh.radius, view);
    view = onTurntable(view, mesh, turntableDegrees);
}

glm::mat3 OrbitCamera::axes() const {
    return glm::mat3_cast(glm::quat(glm::radians(glm::vec3(-pitchDegrees, yawDegrees, 0))));
}

} // namespace nacre
