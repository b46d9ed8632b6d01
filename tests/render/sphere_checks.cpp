#include "tests/render/sphere_checks.h"

#include "core/base/parallel.h"

#include <numbers>
#include <numeric>

namespace nacre::test {

using std::numbers::pi;

View sphereView(int side) {
    return viewFrom({1, 1.5, 4}, 28, side);
}

glm::dvec3 courtyard(glm::dvec3 direction) {
    const auto lamp = [&](glm::dvec3 toward, double sharpness) {
        return std::exp(sharpness * (glm::dot(direction, glm::normalize(toward)) - 1));
    };
    return glm::mix(glm::dvec3(0.15, 0.1, 0.05), glm::dvec3(0.4, 0.6, 1), glm::smoothstep(-0.1, 0.1, direction.y)) +
           glm::dvec3(12, 9, 6) * lamp({-1, 1, 1}, 30) + glm::dvec3(1, 3, 4) * lamp({1, 0.1, -0.3}, 12);
}

double errorOnSphere(const LinearImage& image, const View& view, int step,
                     const std::function<glm::dvec3(glm::dvec3 normal, glm::dvec3 toEye)>& expected) {
    const std::vector<glm::ivec2> pixels = pixelsOf(view.size, step);
    std::vector<glm::dvec2> terms(pixels.size(), glm::dvec2(0));
    parallelFor(pixels.size(), [&](std::size_t index) {
        const Ray ray = rayThrough(view, pixels[index]);
        const glm::dvec4 actual = image.at(pixels[index]);
        if (const std::optional<glm::dvec3> normal = ray.onSphere(); normal && actual.a > 0) {
            const glm::dvec3 wanted = expected(*normal, -ray.direction);
            terms[index] = {glm::dot(glm::abs(glm::dvec3(actual) - wanted), glm::dvec3(1)),
                            glm::dot(wanted, glm::dvec3(1))};
        }
    });
    const glm::dvec2 sums = std::accumulate(terms.begin(), terms.end(), glm::dvec2(0));
    // A caller that keeps the largest error would pass over a NaN.
    return std::isnan(sums.x / sums.y) ? HUGE_VAL : sums.x / sums.y;
}

glm::dvec3 integrateAbout(glm::dvec3 axis, const RadianceField& integrand) {
    constexpr int rings = 64;
    constexpr int spokes = 48;
    const glm::dvec3 across = glm::normalize(glm::cross(axis, glm::dvec3(0.3, 0.9, 0.1)));
    const glm::dvec3 along = glm::cross(axis, across);
    const auto angleAt = [](double ring) {
        return pi * std::pow(ring / rings, 2);
    };
    glm::dvec3 sum(0);
    for (int ring = 0; ring < rings; ++ring) {
        const double angle = angleAt(ring + 0.5);
        const double solidAngle = (std::cos(angleAt(ring)) - std::cos(angleAt(ring + 1))) * 2 * pi / spokes;
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const double turn = 2 * pi * spoke / spokes;
            const glm::dvec3 direction =
                axis * std::cos(angle) + (across * std::cos(turn) + along * std::sin(turn)) * std::sin(angle);
            sum += integrand(direction) * solidAngle;
        }
    }
    return sum;
}

} // namespace nacre::test
