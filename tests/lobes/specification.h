// The material of glTF 2.0 and its KHR_materials extensions, evaluated as their texts define it: slow, plain, and in
// double precision. It shares nothing with the shaders, and leaves out multiple scattering as the texts do.
#pragma once

#include "tests/support/render_rig.h"

namespace nacre::test {

/// With glTF's defaults, but for the metallic factor.
struct LobeValues {
    glm::dvec3 baseColor{1};
    double metallic = 0;
    double roughness = 1;

    double specular = 1;
    glm::dvec3 specularColor{1};
    double ior = 1.5;
    double anisotropy = 0;
    double anisotropyDegrees = 0;
    double iridescence = 0;
    double filmIor = 1.3;
    double filmNanometres = 400;
    double diffuseTransmission = 0;
    glm::dvec3 diffuseTransmissionColor{1};
    double transmission = 0; ///< Through a thin wall.
    glm::dvec3 sheenColor{0};
    double sheenRoughness = 0;
    double clearcoat = 0;
    double clearcoatRoughness = 0;
};

/// The members of a .nmat file's "features", with only those lobes that have an effect.
std::string featuresOf(const LobeValues& values);

/// At a point of the `sphere` mesh, whose tangents run east.
class SpecifiedPoint {
public:
    SpecifiedPoint(const LobeValues& values, glm::dvec3 normal, glm::dvec3 toEye);

    /// The BSDF times the cosine at the light.
    glm::dvec3 toward(glm::dvec3 toLight) const;
    glm::dvec3 under(const RadianceField& radiance) const;

private:
    /// From here on, z is the normal and x the way of the anisotropy.
    glm::dvec3 base(glm::dvec3 light) const;
    glm::dvec3 fresnel(glm::dvec3 headOn, double grazing, double cosine) const;

    LobeValues m_values;
    glm::dmat3 m_toWorld;
    glm::dvec3 m_view;
    double m_sheenAlbedo;
};

/// Of white sheen.
double specifiedSheenAlbedo(double viewCosine, double roughness);

/// The mean radiance of rays that are traced from the eye through a ball of glass with GGX facets. It reflects nothing.
glm::dvec3 throughBall(const RadianceField& radiance, glm::dvec3 normal, glm::dvec3 toEye, double ior,
                       double roughness);

} // namespace nacre::test
