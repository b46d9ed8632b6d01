#include "tests/render/reflectance.h"

#include "tests/environment/reference.h"
#include "tests/render/sphere_checks.h"

#include <numbers>

namespace nacre::test {
namespace {

using std::numbers::pi;

double lost(glm::dvec2 albedo) {
    return std::max(1 - albedo.x - albedo.y, 1e-9);
}

} // namespace

Reflectance::Reflectance(const SurfaceValues& surface) : m_surface(surface) {
    for (int index = 0; index < tableSize; ++index) {
        const double cosine = (index + 0.5) / tableSize;
        m_albedos[index] = referenceAlbedo(cosine, surface.roughness);
        m_meanAlbedo += m_albedos[index] * (2 * cosine / tableSize);
    }
}

glm::dvec3 Reflectance::toward(glm::dvec3 normal, glm::dvec3 toEye, glm::dvec3 toLight) const {
    const double lightCosine = glm::dot(normal, toLight);
    const double viewCosine = glm::dot(normal, toEye);
    if (lightCosine <= 0) {
        return glm::dvec3(0);
    }
    // Appendix B of the glTF 2.0 specification.
    const glm::dvec3 halfway = glm::normalize(toEye + toLight);
    const double alphaSquared = std::pow(m_surface.roughness, 4);
    const double root = std::pow(glm::dot(normal, halfway), 2) * (alphaSquared - 1) + 1;
    const auto stretched = [&](double cosine) {
        return std::sqrt(1 + alphaSquared * (1 / (cosine * cosine) - 1));
    };
    const double masking = 2 / (stretched(viewCosine) + stretched(lightCosine));
    const double single = alphaSquared / (pi * root * root) * masking / (4 * viewCosine * lightCosine);
    const double grazing = std::pow(1 - glm::dot(toEye, halfway), 5);

    const glm::dvec2 viewAlbedo = albedo(viewCosine);
    const glm::dvec2 lightAlbedo = albedo(lightCosine);
    const double multiple = lost(viewAlbedo) * lost(lightAlbedo) / (pi * lost(m_meanAlbedo));
    const auto specular = [&](glm::dvec3 headOn) {
        return single * (headOn + (1.0 - headOn) * grazing) + multiple * multipleShare(headOn);
    };
    const double matte = transmitted(viewAlbedo) * transmitted(lightAlbedo) / (pi * transmitted(m_meanAlbedo));
    const glm::dvec3 nonMetal = specular(m_surface.specular) + m_surface.baseColor * matte;
    return glm::mix(nonMetal, specular(m_surface.baseColor), m_surface.metallic) * lightCosine;
}

glm::dvec3 Reflectance::under(const RadianceField& radiance, glm::dvec3 normal, glm::dvec3 toEye) const {
    return integrateAbout(glm::reflect(-toEye, normal),
                          [&](glm::dvec3 toLight) { return toward(normal, toEye, toLight) * radiance(toLight); });
}

glm::dvec2 Reflectance::albedo(double cosine) const {
    const double place = std::clamp(cosine * tableSize - 0.5, 0.0, tableSize - 1.0);
    const int below = std::min(static_cast<int>(place), tableSize - 2);
    return glm::mix(m_albedos[below], m_albedos[below + 1], place - below);
}

glm::dvec3 Reflectance::multipleShare(glm::dvec3 headOn) const {
    const glm::dvec3 meanFresnel = (20.0 * headOn + 1.0) / 21.0;
    return meanFresnel * meanFresnel * (1 - lost(m_meanAlbedo)) / (1.0 - meanFresnel * lost(m_meanAlbedo));
}

double Reflectance::transmitted(glm::dvec2 singleAlbedo) const {
    const glm::dvec3 reflected =
        m_surface.specular * singleAlbedo.x + singleAlbedo.y + multipleShare(m_surface.specular) * lost(singleAlbedo);
    return std::max(1 - std::max({reflected.r, reflected.g, reflected.b}), 1e-9);
}

} // namespace nacre::test
