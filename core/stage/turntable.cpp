#include "core/stage/turntable.h"

#include "core/stage/camera.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace nacre {

View onTurntable(View view, const Mesh& mesh, float degrees) {
    if (degrees == 0) {
        return view;
    }
    const glm::quat back = glm::angleAxis(glm::radians(-degrees), glm::vec3(0, 1, 0));
    const glm::vec3 center = glm::make_vec3(mesh.center.data());
    view.eye = center + back * (placeCamera(view, mesh).eye - center);
    view.target = center + back * (view.target.value_or(center) - center);
    view.environmentTurnDegrees -= degrees;
    view.weather.windDegrees -= degrees;
    for (const LampRole role : lampRoleNames.values()) {
        if (std::optional<Lamp>& lamp = view.lamp(role)) {
            lamp->toLight = back * lamp->toLight;
        }
    }
    return view;
}

} // namespace nacre
