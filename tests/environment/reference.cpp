#include "tests/environment/reference.h"

#include <numbers>

namespace nacre::test {
namespace {

using std::numbers::pi;

double distribution(double halfCosineSquared, double alpha) {
    const double root = halfCosineSquared * (alpha * alpha - 1) + 1;
    return alpha * alpha / (pi * root * root);
}

double smithLambda(double cosine, double alpha) {
    return (std::sqrt(1 + alpha * alpha * (1 / (cosine * cosine) - 1)) - 1) / 2;
}

/// The solid angle of the rectangle between a face's centre and the point (s, t).
double cornerArea(double s, double t) {
    return std::atan2(s * t, std::sqrt(s * s + t * t + 1));
}

} // namespace

Image paintPanorama(int width, const std::function<glm::dvec3(glm::dvec3)>& radiance) {
    std::vector<float> samples;
    samples.reserve(std::size_t{2} * width * width);
    for (int y = 0; y < width / 2; ++y) {
        for (int x = 0; x < width; ++x) {
            const glm::vec3 color = radiance(panoramaDirection(x, y, width, width / 2));
            samples.insert(samples.end(), {color.r, color.g, color.b, 1});
        }
    }
    return {width, width / 2, 4, std::move(samples)};
}

glm::dvec3 panoramaDirection(int x, int y, int width, int height) {
    const double longitude = ((x + 0.5) / width - 0.5) * 2 * pi;
    const double fromZenith = (y + 0.5) / height * pi;
    return {std::cos(longitude) * std::sin(fromZenith), std::cos(fromZenith),
            std::sin(longitude) * std::sin(fromZenith)};
}

glm::dvec3 cubeDirection(int x, int y, int size) {
    const double s = 2 * (x + 0.5) / size - 1;
    const double t = 2 * (y % size + 0.5) / size - 1;
    const std::array<glm::dvec3, 6> faces{{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
    return glm::normalize(faces.at(y / size));
}

glm::dvec3 cubeEnergy(const Texels& cube, int level) {
    const int size = cube.width(level);
    const double step = 2.0 / size;
    glm::dvec3 energy(0);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const double s = x * step - 1;
            const double t = y * step - 1;
            const double solidAngle =
                cornerArea(s, t) + cornerArea(s + step, t + step) - cornerArea(s + step, t) - cornerArea(s, t + step);
            for (int face = 0; face < 6; ++face) {
                energy += glm::dvec3(cube.at(level, x, face * size + y)) * solidAngle;
            }
        }
    }
    return energy;
}

double levelRoughness(int level, int levels) {
    const double t = level / (levels - 1.0);
    return t * (1 + t) / 2;
}

double lobeWeight(glm::dvec3 normal, glm::dvec3 light, double roughness) {
    const double lightCosine = glm::dot(normal, light);
    if (lightCosine <= 0) {
        return 0;
    }
    const double halfCosine = glm::dot(normal, glm::normalize(normal + light));
    return distribution(halfCosine * halfCosine, roughness * roughness) * lightCosine;
}

ReferenceLight::ReferenceLight(const Image& panorama) {
    m_patches.reserve(static_cast<std::size_t>(panorama.width) * panorama.height);
    for (int y = 0; y < panorama.height; ++y) {
        const double band = std::cos(pi * y / panorama.height) - std::cos(pi * (y + 1) / panorama.height);
        for (int x = 0; x < panorama.width; ++x) {
            m_patches.push_back({panoramaDirection(x, y, panorama.width, panorama.height),
                                 glm::max(glm::dvec3(panorama.at(x, y)), 0.0), band * 2 * pi / panorama.width});
        }
    }
}

glm::dvec3 ReferenceLight::energy() const {
    glm::dvec3 sum(0);
    for (const Patch& patch : m_patches) {
        sum += patch.radiance * patch.solidAngle;
    }
    return sum;
}

glm::dvec3 ReferenceLight::underLobe(glm::dvec3 normal, double roughness) const {
    glm::dvec3 sum(0);
    double total = 0;
    for (const Patch& patch : m_patches) {
        const double weight = lobeWeight(normal, patch.direction, roughness) * patch.solidAngle;
        sum += patch.radiance * weight;
        total += weight;
    }
    return sum / total;
}

glm::dvec3 ReferenceLight::irradianceOverPi(glm::dvec3 normal) const {
    glm::dvec3 sum(0);
    for (const Patch& patch : m_patches) {
        sum += patch.radiance * std::max(glm::dot(normal, patch.direction), 0.0) * patch.solidAngle;
    }
    return sum / pi;
}

glm::dvec2 referenceAlbedo(double viewCosine, double roughness) {
    // The midpoint rule over half vectors, evenly spaced in the logarithm of their slope.
    constexpr int slopeSteps = 600;
    constexpr int azimuthSteps = 100;
    constexpr double firstLogarithm = -6;
    constexpr double logarithmStep = 16.0 / slopeSteps;
    const double alpha = roughness * roughness;
    const glm::dvec3 view(std::sqrt(1 - viewCosine * viewCosine), 0, viewCosine);
    glm::dvec2 sum(0);
    for (int slopeStep = 0; slopeStep < slopeSteps; ++slopeStep) {
        const double tilt = std::atan(alpha * std::exp(firstLogarithm + (slopeStep + 0.5) * logarithmStep));
        const double sine = std::sin(tilt);
        const double cosine = std::cos(tilt);
        const double halfSolidAngle = sine * sine * cosine * logarithmStep * 2 * pi / azimuthSteps;
        for (int azimuthStep = 0; azimuthStep < azimuthSteps; ++azimuthStep) {
            const double azimuth = pi * (azimuthStep + 0.5) / azimuthSteps;
            const glm::dvec3 half(sine * std::cos(azimuth), sine * std::sin(azimuth), cosine);
            const glm::dvec3 light = glm::reflect(-view, half);
            if (light.z > 0) {
                const double masking = 1 / (1 + smithLambda(view.z, alpha) + smithLambda(light.z, alpha));
                const double brdf = distribution(cosine * cosine, alpha) * masking / (4 * view.z * light.z);
                const double lightSolidAngle = 4 * glm::dot(view, half) * halfSolidAngle;
                const double fresnel = std::pow(1 - glm::dot(view, half), 5);
                sum += brdf * light.z * lightSolidAngle * glm::dvec2(1 - fresnel, fresnel);
            }
        }
    }
    return sum;
}

} // namespace nacre::test
