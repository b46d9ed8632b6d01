// Where the sun, the moon and the stars are.
#pragma once

#include "core/sky/sky_settings.h"

#include <glm/glm.hpp>

#include <vector>

namespace nacre {

/// Of length 1. The full moon is opposite.
glm::vec3 toSunAt(const SkySettings& settings);

struct Star {
    glm::vec3 direction;
    float brightness; ///< The brightest has 1.
};

/// Those above the horizon, the faintest first. They are scattered at random, and turn about the pole with the sun.
std::vector<Star> starsAt(const SkySettings& settings);

} // namespace nacre
