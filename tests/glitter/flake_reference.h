// The pattern of glitter, computed on the CPU by the plain method: every flake of the nine cells around a place.
#pragma once

#include <glm/glm.hpp>

#include <functional>
#include <string>

namespace nacre::test {

/// White flakes at full tint variation, on white, in a uniform environment: each shows its own hue.
struct FlakePattern {
    using Map = std::function<double(glm::dvec2 uv)>;

    std::string shape = "disc";
    glm::ivec2 count{1};
    Map density;
    Map size;
    double sizeVariation = 0;
    double edgeWidthCells = 0;

    glm::dvec3 colorAt(glm::dvec2 uv) const;
};

} // namespace nacre::test
