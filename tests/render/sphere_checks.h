// Holds a picture of the `sphere` mesh against a reference that is summed on the CPU.
#pragma once

#include "tests/support/render_rig.h"

namespace nacre::test {

View sphereView(int side);

/// A blue sky over brown ground, a warm lamp and a cool one.
glm::dvec3 courtyard(glm::dvec3 direction);

/// The sum of the differences over a sphere, as a share of the sum of `expected`.
double errorOnSphere(const LinearImage& image, const View& view, int step,
                     const std::function<glm::dvec3(glm::dvec3 normal, glm::dvec3 toEye)>& expected);

/// Over all directions, in rings that crowd toward `axis`, so that a narrow lobe about it is resolved.
glm::dvec3 integrateAbout(glm::dvec3 axis, const RadianceField& integrand);

} // namespace nacre::test
