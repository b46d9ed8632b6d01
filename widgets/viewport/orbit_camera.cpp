#include "widgets/viewport/orbit_camera.h"

#include "core/stage/camera.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace nacre {

void OrbitCamera::orbit(const glm::vec2& move) {
    constexpr float degreesPerHeight = 220;
    constexpr float steepestDegrees = 89;
    m_yawDegrees -= move.x * degreesPerHeight;
    m_pitchDegrees = std::clamp(m_pitchDegrees + move.y * degreesPerHeight, -steepestDegrees, steepestDegrees);
}

void OrbitCamera::pan(const glm::vec2& move) {
    // The mesh follows the pointer: when it just fits, the viewport is a little over two radii high.
    constexpr float radiiPerHeight = 2.2F;
    m_offset += axes() * glm::vec3(-move.x, move.y, 0) * radiiPerHeight * m_distance;
}

void OrbitCamera::zoom(float factor) {
    m_distance = std::clamp(m_distance / factor, 0.01F, 30.0F);
}

void OrbitCamera::aim(View& view, const Mesh& mesh) const {
    const glm::vec3 target = glm::make_vec3(mesh.center.data()) + m_offset * mesh.radius;
    view.fovDegrees = fovDegrees;
    view.target = target;
    view.eye = target + axes()[2] * m_distance * framingDistance(mesh.radius, view);
}

glm::mat3 OrbitCamera::axes() const {
    return glm::mat3_cast(glm::quat(glm::radians(glm::vec3(-m_pitchDegrees, m_yawDegrees, 0))));
}

} // namespace nacre
