#include "core/stage/camera.h"

#include "core/base/diagnostic.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace nacre {
namespace {

constexpr float margin = 1.05F;

float aspectOf(const View& view) {
    return static_cast<float>(view.size.x) / static_cast<float>(view.size.y);
}

} // namespace

float framingDistance(float radius, const View& view) {
    const float narrowerSlope = std::tan(glm::radians(view.fovDegrees) / 2) * std::min(aspectOf(view), 1.0F);
    return margin * radius / std::sin(std::atan(narrowerSlope));
}

Camera placeCamera(const View& view, const Mesh& mesh, float reach) {
    const float radius = mesh.radius + reach;
    const glm::vec3 center = glm::make_vec3(mesh.center.data());
    const glm::vec3 target = view.target.value_or(center);
    const glm::vec3 eye = view.eye.value_or(target + glm::vec3(0, 0, framingDistance(radius, view)));
    if (eye == target) {
        throw Error({}, "the eye is at the target, so there is no direction to look in");
    }
    const glm::vec3 forward = glm::normalize(target - eye);
    const bool vertical = std::hypot(forward.x, forward.z) < 1e-5F;
    const glm::vec3 up = vertical ? glm::vec3(0, 0, forward.y) : glm::vec3(0, 1, 0);

    constexpr float nearestShareOfFar = 1e-4F;
    const float depth = glm::dot(center - eye, forward);
    const float farPlane = std::max(depth, 0.0F) + margin * radius;
    const float nearPlane = std::max(depth - margin * radius, farPlane * nearestShareOfFar);
    return {eye, glm::lookAt(eye, target, up),
            glm::perspective(glm::radians(view.fovDegrees), aspectOf(view), nearPlane, farPlane)};
}

} // namespace nacre
