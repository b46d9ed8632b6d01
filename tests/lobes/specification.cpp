#include "tests/lobes/specification.h"

#include "tests/render/sphere_checks.h"

#include <fmt/format.h>

#include <numbers>

namespace nacre::test {
namespace {

using glm::dvec3;
using std::numbers::pi;

constexpr dvec3 up{0, 0, 1};

double square(double value) {
    return value * value;
}

double largest(dvec3 color) {
    return std::max({color.r, color.g, color.b});
}

double schlick(double headOn, double grazing, double cosine) {
    return headOn + (grazing - headOn) * std::pow(1 - std::min(cosine, 1.0), 5);
}

double reflectanceBetween(double firstIor, double secondIor) {
    return square((firstIor - secondIor) / (firstIor + secondIor));
}

/// D G / (4 N.L N.V), with both directions above the surface.
double microfacets(double alphaX, double alphaY, dvec3 view, dvec3 light) {
    const dvec3 half = glm::normalize(view + light);
    const double slopes = (square(half.x / alphaX) + square(half.y / alphaY)) / square(half.z);
    const double distribution = 1 / (pi * alphaX * alphaY * std::pow(half.z, 4) * square(1 + slopes));
    const auto lambda = [&](dvec3 way) {
        return (std::sqrt(1 + (square(alphaX * way.x) + square(alphaY * way.y)) / square(way.z)) - 1) / 2;
    };
    return distribution / (1 + lambda(view) + lambda(light)) / (4 * view.z * light.z);
}

double charlie(double roughness, dvec3 view, dvec3 light) {
    const double alpha = square(roughness);
    const auto curve = [&](double x) {
        const double t = square(1 - alpha);
        return std::lerp(21.5473, 25.3245, t) /
                   (1 + std::lerp(3.82987, 3.32435, t) * std::pow(x, std::lerp(0.19823, 0.16801, t))) +
               std::lerp(-1.97760, -1.27393, t) * x + std::lerp(-4.32054, -4.85967, t);
    };
    const auto lambda = [&](double cosine) {
        return std::exp(cosine < 0.5 ? curve(cosine) : 2 * curve(0.5) - curve(std::max(1 - cosine, 0.0)));
    };
    const double sine = glm::length(glm::dvec2(glm::normalize(view + light)));
    const double distribution = (2 + 1 / alpha) * std::pow(sine, 1 / alpha) / (2 * pi);
    return distribution / ((1 + lambda(view.z) + lambda(light.z)) * 4 * view.z * light.z);
}

/// The colour of an interference term, from the fitted CIE observer.
dvec3 sensitivity(double metres, double shift) {
    const double phase = 2 * pi * metres;
    const auto gaussian = [&](double value, double position, double variance) {
        return value * std::sqrt(2 * pi * variance) * std::cos(position * phase + shift) *
               std::exp(-square(phase) * variance) / 1.0685e-7;
    };
    const dvec3 xyz{gaussian(5.4856e-13, 1.6810e6, 4.3278e9) + gaussian(9.7470e-14, 2.2399e6, 4.5282e9),
                    gaussian(4.4201e-13, 1.7953e6, 9.3046e9), gaussian(5.2481e-13, 2.2084e6, 6.6121e9)};
    return {glm::dot(xyz, {3.2404542, -1.5371385, -0.4985314}), glm::dot(xyz, {-0.9692660, 1.8760108, 0.0415560}),
            glm::dot(xyz, {0.0556434, -0.2040259, 1.0572252})};
}

double filmReflectance(const LobeValues& values, double baseHeadOn, double cosine, int channel) {
    const double insideCosine = std::cos(std::asin(std::sin(std::acos(std::min(cosine, 1.0))) / values.filmIor));
    const double baseIor = (1 + std::sqrt(baseHeadOn)) / (1 - std::sqrt(baseHeadOn));
    const double top = schlick(reflectanceBetween(1, values.filmIor), 1, cosine);
    const double bottom = schlick(reflectanceBetween(values.filmIor, baseIor), 1, insideCosine);
    const double pathDifference = 2 * values.filmIor * values.filmNanometres * 1e-9 * insideCosine;
    const double shift = baseIor < values.filmIor ? 2 * pi : pi;
    const double fromBelow = square(1 - top) * bottom / (1 - top * bottom);
    double sum = top + fromBelow;
    for (int order = 1; order <= 2; ++order) {
        sum += (fromBelow - (1 - top)) * std::pow(top * bottom, order / 2.0) * 2 *
               sensitivity(order * pathDifference, order * shift)[channel];
    }
    return std::max(sum, 0.0);
}

glm::dmat3 frameAt(dvec3 normal, double degrees) {
    const dvec3 east = glm::normalize(glm::cross(dvec3(0, 1, 0), normal));
    const double angle = glm::radians(degrees);
    const dvec3 turned = east * std::cos(angle) + glm::cross(normal, east) * std::sin(angle);
    return {turned, glm::cross(normal, turned), normal};
}

} // namespace

std::string featuresOf(const LobeValues& values) {
    const auto list = [](dvec3 color) {
        return fmt::format("[{}, {}, {}]", color.r, color.g, color.b);
    };
    std::string text = fmt::format(R"("surface": {{"baseColor": {}, "metallic": {}, "roughness": {}}})",
                                   list(values.baseColor), values.metallic, values.roughness);
    const auto add = [&](bool hasEffect, std::string_view id, const std::string& inputs) {
        text += hasEffect ? fmt::format(R"(, "{}": {{{}}})", id, inputs) : "";
    };
    add(values.specular != 1 || values.specularColor != dvec3(1) || values.ior != 1.5, "specular",
        fmt::format(R"("strength": {}, "color": {}, "ior": {})", values.specular, list(values.specularColor),
                    values.ior));
    add(values.anisotropy > 0, "anisotropy",
        fmt::format(R"("strength": {}, "rotation": {})", values.anisotropy, values.anisotropyDegrees));
    add(values.iridescence > 0, "iridescence",
        fmt::format(R"("strength": {}, "ior": {}, "thickness": 0.25, "thinnest": {}, "thickest": {})",
                    values.iridescence, values.filmIor, values.filmNanometres - 50, values.filmNanometres + 150));
    add(values.diffuseTransmission > 0, "diffuseTransmission",
        fmt::format(R"("strength": {}, "color": {})", values.diffuseTransmission,
                    list(values.diffuseTransmissionColor)));
    add(values.transmission > 0, "transmission",
        fmt::format(R"("strength": {}, "body": "sheet")", values.transmission));
    add(values.sheenColor != dvec3(0), "sheen",
        fmt::format(R"("color": {}, "roughness": {})", list(values.sheenColor), values.sheenRoughness));
    add(values.clearcoat > 0, "clearcoat",
        fmt::format(R"("strength": {}, "roughness": {})", values.clearcoat, values.clearcoatRoughness));
    return text;
}

SpecifiedPoint::SpecifiedPoint(const LobeValues& values, dvec3 normal, dvec3 toEye)
    : m_values(values), m_toWorld(frameAt(normal, values.anisotropyDegrees)), m_view(toEye * m_toWorld),
      m_sheenAlbedo(values.sheenColor == dvec3(0) ? 0 : specifiedSheenAlbedo(m_view.z, values.sheenRoughness)) {}

dvec3 SpecifiedPoint::toward(dvec3 toLight) const {
    const dvec3 light = toLight * m_toWorld;
    if (std::abs(light.z) < 1e-9) {
        return dvec3(0);
    }
    dvec3 material = base(light) * (1 - largest(m_values.sheenColor) * m_sheenAlbedo);
    if (light.z > 0 && m_sheenAlbedo > 0) {
        material += m_values.sheenColor * charlie(m_values.sheenRoughness, m_view, light);
    }
    const double coatAlpha = square(m_values.clearcoatRoughness);
    const double coat = light.z > 0 && coatAlpha > 0 ? microfacets(coatAlpha, coatAlpha, m_view, light) : 0;
    return glm::mix(material, dvec3(coat), m_values.clearcoat * schlick(0.04, 1, m_view.z)) * std::abs(light.z);
}

dvec3 SpecifiedPoint::under(const RadianceField& radiance) const {
    // Each direction above the surface also stands for its mirror image below, where a transmitted lobe is narrow.
    const dvec3 normal = m_toWorld[2];
    return integrateAbout(m_toWorld * glm::reflect(-m_view, up), [&](dvec3 above) {
        const dvec3 below = glm::reflect(above, normal);
        return glm::dot(above, normal) > 0 ? toward(above) * radiance(above) + toward(below) * radiance(below)
                                           : dvec3(0);
    });
}

dvec3 SpecifiedPoint::base(dvec3 light) const {
    const LobeValues& values = m_values;
    const dvec3 mirrored(light.x, light.y, std::abs(light.z));
    const double cosine = glm::dot(m_view, glm::normalize(m_view + mirrored));
    const dvec3 headOn = glm::min(reflectanceBetween(1, values.ior) * values.specularColor, 1.0) * values.specular;
    const dvec3 reflected = fresnel(headOn, values.specular, cosine);
    const double alpha = square(values.roughness);
    const double lobe = microfacets(std::lerp(alpha, 1.0, square(values.anisotropy)), alpha, m_view, mirrored);
    if (light.z < 0) {
        const dvec3 scattered = values.diffuseTransmissionColor * values.diffuseTransmission / pi;
        return glm::mix(scattered, values.baseColor * lobe, values.transmission) * (1 - largest(reflected)) *
               (1 - values.metallic);
    }
    const dvec3 diffuse = values.baseColor / pi * (1 - values.diffuseTransmission) * (1 - values.transmission);
    return glm::mix(diffuse * (1 - largest(reflected)) + reflected * lobe, fresnel(values.baseColor, 1, cosine) * lobe,
                    values.metallic);
}

dvec3 SpecifiedPoint::fresnel(dvec3 headOn, double grazing, double cosine) const {
    dvec3 result;
    for (int channel = 0; channel < 3; ++channel) {
        const double film = m_values.iridescence > 0 ? filmReflectance(m_values, headOn[channel], cosine, channel) : 0;
        result[channel] = std::lerp(schlick(headOn[channel], grazing, cosine), film, m_values.iridescence);
    }
    return result;
}

double specifiedSheenAlbedo(double viewCosine, double roughness) {
    constexpr int elevations = 32;
    constexpr int azimuths = 12;
    const dvec3 view(std::sqrt(std::max(1 - square(viewCosine), 0.0)), 0, viewCosine);
    double sum = 0;
    for (int row = 0; row < elevations; ++row) {
        // The rows crowd toward the horizon, as the lobe does.
        const double root = (row + 0.5) / elevations;
        const double elevation = pi / 2 * square(root);
        for (int column = 0; column < azimuths; ++column) {
            const double azimuth = pi * (column + 0.5) / azimuths;
            const dvec3 light(std::cos(elevation) * glm::dvec2(std::cos(azimuth), std::sin(azimuth)),
                              std::sin(elevation));
            sum += charlie(roughness, view, light) * light.z * std::cos(elevation) * 2 * root;
        }
    }
    return sum * pi * pi / (elevations * azimuths);
}

dvec3 throughBall(const RadianceField& radiance, dvec3 normal, dvec3 toEye, double ior, double roughness) {
    constexpr int rays = 2000;
    std::mt19937 random(1);
    const auto facetAbout = [&](dvec3 mean) {
        const double share = (pick(random, 4096) + 0.5) / 4096;
        const double turn = 2 * pi * pick(random, 4096) / 4096;
        const double slope = square(roughness) * std::sqrt(share / (1 - share));
        return frameAt(mean, 0) * glm::normalize(dvec3(slope * std::cos(turn), slope * std::sin(turn), 1));
    };
    glm::dvec4 sum(0);
    for (int ray = 0; ray < rays; ++ray) {
        const dvec3 entry = facetAbout(normal);
        const dvec3 inside = glm::refract(-toEye, entry, 1 / ior);
        const dvec3 inward = -glm::normalize(normal - 2 * glm::dot(normal, inside) * inside);
        const dvec3 exit = facetAbout(inward);
        const dvec3 leaving = glm::refract(inside, exit, ior);
        if (glm::dot(toEye, entry) > 0 && glm::dot(inside, exit) < 0 && glm::dot(leaving, inward) < 0) {
            sum += glm::dvec4(radiance(leaving), 1) * glm::dot(toEye, entry) / glm::dot(normal, entry);
        }
    }
    return dvec3(sum) / sum.a;
}

} // namespace nacre::test
