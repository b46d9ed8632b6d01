// Lets a square of fabric settle over a sphere.
#pragma once

#include <glm/glm.hpp>

#include <vector>

namespace nacre {

struct Drape {
    static constexpr int size = 41; ///< Particles along each edge.
    static constexpr float width = 2.7F;

    std::vector<glm::vec3> particles; ///< Row by row. The sphere's centre is the origin.
};

Drape drapeOverSphere();

} // namespace nacre
