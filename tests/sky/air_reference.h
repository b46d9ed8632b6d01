// The clear sky by brute force, with no tables: a march for light that scatters once, and random paths for the rest.
#pragma once

#include <glm/glm.hpp>

namespace nacre::test {

/// Seen from 50 m up, under a sun whose irradiance in space is 1. With no `paths`, light scatters only once.
glm::dvec3 referenceSkyRadiance(const glm::dvec3& direction, const glm::dvec3& toSun, double haze, int paths);

/// The share of that sun's light that reaches the eye.
glm::dvec3 referenceSunlight(const glm::dvec3& toSun, double haze);

} // namespace nacre::test
