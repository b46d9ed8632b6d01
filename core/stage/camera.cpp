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

/// Halton's sequence: however many of its points are taken, they cover 0..1 evenly.
float radicalInverse(int index, int base) {
    float sum = 0;
    for (float digitWeight = 1; index > 0; index /= base) {
        digitWeight /= static_cast<float>(base);
        sum += digitWeight * static_cast<float>(index % base);
    }
    return sum;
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

glm::ivec2 portionSize(const View& view) {
    return view.portion.size == glm::ivec2(0) ? view.size : view.portion.size;
}

Camera narrowToPortion(Camera camera, const View& view) {
    const int step = view.portion.step;
    const glm::vec2 shift =
        step == 0 ? glm::vec2(0) : glm::vec2(radicalInverse(step, 2), radicalInverse(step, 3)) - 0.5F;
    const glm::vec2 size = portionSize(view);
    glm::mat4 narrowing = glm::scale(glm::mat4(1), glm::vec3(glm::vec2(view.size) / size, 1));
    narrowing[3] = {(glm::vec2(view.size - portionSize(view) - 2 * view.portion.origin) - 2.0F * shift) / size, 0, 1};
    camera.projection = narrowing * camera.projection;
    return camera;
}

} // namespace nacre
