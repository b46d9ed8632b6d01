// The glTF 2.0 BRDF with the multiple scattering of Kulla and Conty 2017, "Revisiting Physically Based Shading at
// Imageworks": slow, plain, and in double precision. It shares nothing with the shaders.
#pragma once

#include "tests/support/render_rig.h"

namespace nacre::test {

struct SurfaceValues {
    glm::dvec3 baseColor{1};
    double metallic = 0;
    double roughness = 1;
    glm::dvec3 specular{0.04};
};

class Reflectance {
public:
    explicit Reflectance(const SurfaceValues& surface);

    /// The BRDF times the cosine at the light.
    glm::dvec3 toward(glm::dvec3 normal, glm::dvec3 toEye, glm::dvec3 toLight) const;
    /// Sums `toward` over the whole sphere of directions.
    glm::dvec3 under(const RadianceField& radiance, glm::dvec3 normal, glm::dvec3 toEye) const;

private:
    static constexpr int tableSize = 32;

    glm::dvec2 albedo(double cosine) const;
    /// What the further bounces return of the light that the first one loses.
    glm::dvec3 multipleShare(glm::dvec3 headOn) const;
    /// What a non-metal's specular layer does not reflect.
    double transmitted(glm::dvec2 singleAlbedo) const;

    SurfaceValues m_surface;
    std::array<glm::dvec2, tableSize> m_albedos{}; ///< By cosine: the parts that f0 and f90 multiply.
    glm::dvec2 m_meanAlbedo{0};
};

} // namespace nacre::test
