// The two views of the table, and the way back from the mouse to a place on it.
#pragma once

#include "match.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hockey {

struct View {
    glm::ivec2 size; ///< In pixels.
    glm::vec3 eye;
    glm::mat4 viewProjection;

    /// `pointer` runs from (0, 0) at the picture's top left to (1, 1).
    glm::vec2 placeUnder(glm::vec2 pointer) const {
        const glm::vec4 end = glm::inverse(viewProjection) * glm::vec4(2 * pointer.x - 1, 1 - 2 * pointer.y, 1, 1);
        const glm::vec3 ray = glm::normalize(glm::vec3(end) / end.w - eye);
        constexpr float leastDescent = 0.01F; // A ray above the horizon counts as one just below it.
        const glm::vec3 hit = eye + ray * (eye.y / glm::max(-ray.y, leastDescent));
        return {hit.x, hit.z};
    }
};

struct Camera {
    bool isFirstPerson = false;
    glm::vec2 orbit{0, 0.78F}; ///< In radians: around the table, and up from it.
    float distance = 4.45F;

    void turn(glm::vec2 radians) { orbit = {orbit.x + radians.x, glm::clamp(orbit.y + radians.y, 0.15F, 1.5F)}; }
    void zoom(float factor) { distance = glm::clamp(distance * factor, 2.5F, 9.0F); }

    View view(const Match& match, glm::ivec2 size) const {
        const float level = glm::cos(orbit.y);
        const glm::vec3 outward(level * glm::sin(orbit.x), glm::sin(orbit.y), level * glm::cos(orbit.x));
        // The player's head leans after the mallet.
        const glm::vec3 head(0.3F * match.mallets[Home].position.x, 0.95F, halfTable.y + 0.65F);
        const glm::vec3 target = isFirstPerson ? glm::vec3(0, 0, 0.55F) : glm::vec3(0, -0.15F, 0.3F);
        const glm::vec3 eye = isFirstPerson ? head : target + outward * distance;
        const float fieldOfView = glm::radians(isFirstPerson ? 62.0F : 38.0F);
        const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
        return {size, eye, glm::perspective(fieldOfView, aspect, 0.2F, 40.0F) * glm::lookAt(eye, target, {0, 1, 0})};
    }
};

} // namespace hockey
