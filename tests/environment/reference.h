// Slow, plain integrals in double precision to hold the prefilter against. They share no code with it.
#pragma once

#include "core/texture/image.h"
#include "tests/texture/texels.h"

#include <functional>

namespace nacre::test {

/// A float panorama with `radiance(direction)` at each texel's centre.
Image paintPanorama(int width, const std::function<glm::dvec3(glm::dvec3)>& radiance);
glm::dvec3 panoramaDirection(int x, int y, int width, int height);

/// `y` counts through the faces.
glm::dvec3 cubeDirection(int x, int y, int size);

/// Radiance integrated over the sphere.
glm::dvec3 cubeEnergy(const Texels& cube, int level);

double levelRoughness(int level, int levels);

/// D(h) N.L for N = V = R.
double lobeWeight(glm::dvec3 normal, glm::dvec3 light, double roughness);

/// Sums over every texel of a float panorama.
class ReferenceLight {
public:
    explicit ReferenceLight(const Image& panorama);

    glm::dvec3 energy() const;
    glm::dvec3 underLobe(glm::dvec3 normal, double roughness) const;
    glm::dvec3 irradianceOverPi(glm::dvec3 normal) const;

private:
    struct Patch {
        glm::dvec3 direction;
        glm::dvec3 radiance;
        double solidAngle;
    };

    std::vector<Patch> m_patches;
};

/// The parts of GGX's albedo that f0 and f90 multiply.
glm::dvec2 referenceAlbedo(double viewCosine, double roughness);

} // namespace nacre::test
