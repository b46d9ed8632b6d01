#include "tests/sky/air_reference.h"

#include <numbers>
#include <optional>
#include <random>

namespace nacre::test {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double groundKm = 6360;
constexpr double spaceKm = 6460;
constexpr double asymmetry = 0.76;
constexpr glm::dvec3 eye(0, groundKm + 0.05, 0);
constexpr glm::dvec3 groundAlbedo(0.27, 0.265, 0.245);

struct Air {
    glm::dvec3 rayleigh;
    double mie;
    glm::dvec3 extinction;

    glm::dvec3 scatteringAt(double cosine) const {
        const double lobe = (1 - asymmetry * asymmetry) / (2 + asymmetry * asymmetry) /
                            std::pow(1 + asymmetry * asymmetry - 2 * asymmetry * cosine, 1.5);
        return (rayleigh / 2.0 + mie * lobe) * (3 * (1 + cosine * cosine) / (8 * pi));
    }
};

struct Span {
    double length = 0;
    bool endsOnGround = false;
};

Span spanFrom(const glm::dvec3& origin, const glm::dvec3& direction) {
    const double along = glm::dot(origin, direction);
    const double miss = glm::dot(origin, origin) - along * along;
    if (along < 0 && miss < groundKm * groundKm) {
        return {std::max(-along - std::sqrt(groundKm * groundKm - miss), 0.0), true};
    }
    return {-along + std::sqrt(std::max(spaceKm * spaceKm - miss, 0.0)), false};
}

glm::dvec3 around(const glm::dvec3& axis, double cosine, double turn) {
    const glm::dvec3 side = glm::normalize(glm::cross(axis, glm::dvec3(0.36, 0.48, 0.8)));
    return axis * cosine + (side * std::cos(2 * pi * turn) + glm::cross(axis, side) * std::sin(2 * pi * turn)) *
                               std::sqrt(std::max(1 - cosine * cosine, 0.0));
}

class Tracer {
public:
    Tracer(const glm::dvec3& toSun, double haze) : m_toSun(toSun), m_aerosols(0.01 + 0.34 * haze * haze) {}

    glm::dvec3 sunlightAt(const glm::dvec3& place, int steps) const {
        const glm::dvec3 through =
            march(place, m_toSun, steps, [](const glm::dvec3&, const Air&, const glm::dvec3&) {});
        return spanFrom(place, m_toSun).endsOnGround ? glm::dvec3(0) : through;
    }

    glm::dvec3 scatteredOnce(const glm::dvec3& direction) const {
        glm::dvec3 sum(0);
        march(eye, direction, 300, [&](const glm::dvec3& place, const Air& air, const glm::dvec3& weight) {
            sum += weight * air.scatteringAt(glm::dot(direction, m_toSun)) * sunlightAt(place, 100);
        });
        return sum;
    }

    /// One path's estimate of the light that has met the air or the ground at least twice.
    glm::dvec3 scatteredAgain(glm::dvec3 direction) {
        constexpr double faint = 0.05;
        glm::dvec3 place = eye;
        glm::dvec3 carried(1);
        glm::dvec3 sum(0);
        for (bool isFirst = true;; isFirst = false) {
            const std::optional<Air> air = advance(place, direction, carried);
            const glm::dvec3 up = glm::normalize(place);
            if (!isFirst) {
                const glm::dvec3 response = air ? air->scatteringAt(glm::dot(direction, m_toSun))
                                                : glm::dvec3(std::max(glm::dot(up, m_toSun), 0.0) / pi);
                sum += carried * response * sunlightAt(place, coarseSteps);
            }
            direction = air ? scatter(*air, direction, carried) : around(up, std::sqrt(random()), random());
            const double survival = std::min((carried.r + carried.g + carried.b) / faint, 1.0);
            if (random() >= survival) {
                return sum;
            }
            carried /= survival;
        }
    }

private:
    static constexpr int coarseSteps = 24;

    double random() { return std::uniform_real_distribution<double>()(m_dice); }

    Air airAt(const glm::dvec3& place) const {
        const double height = std::max(glm::length(place) - groundKm, 0.0);
        const glm::dvec3 rayleigh = glm::dvec3(8.4e-3, 13.558e-3, 30.25e-3) * std::exp(-height / 8);
        const double mie = m_aerosols * std::exp(-height / 1.2);
        const glm::dvec3 ozone = glm::dvec3(2.15e-3, 1.881e-3, 0.1e-3) * std::max(1 - std::abs(height - 25) / 15, 0.0);
        return {rayleigh, 0.9 * mie, rayleigh + mie + ozone};
    }

    /// Visits each step with its transmittance times its length, and gives the transmittance of the whole ray.
    template <typename Visit>
    glm::dvec3 march(const glm::dvec3& origin, const glm::dvec3& direction, int steps, const Visit& visit) const {
        const Span span = spanFrom(origin, direction);
        glm::dvec3 through(1);
        for (int step = 0; step < steps; ++step) {
            const double share = (step + 0.5) / steps;
            const double stride = span.length * (span.endsOnGround ? 1 : 2 * share) / steps;
            const glm::dvec3 place = origin + direction * (span.length * share * (span.endsOnGround ? 1 : share));
            const Air air = airAt(place);
            const glm::dvec3 kept = glm::exp(-air.extinction * stride);
            visit(place, air, through * (1.0 - kept) / air.extinction);
            through *= kept;
        }
        return through;
    }

    /// Moves to one of the ray's steps or to the ground, each chosen by how much light it turns. None is the ground.
    std::optional<Air> advance(glm::dvec3& place, const glm::dvec3& direction, glm::dvec3& carried) {
        const glm::dvec3 origin = place;
        std::optional<Air> met;
        glm::dvec3 chosen(0);
        double total = 0;
        const auto offer = [&](const glm::dvec3& at, const std::optional<Air>& air, const glm::dvec3& weight) {
            const double odds = glm::dot(carried * weight, air ? air->rayleigh + air->mie : glm::dvec3(1));
            total += odds;
            if (random() * total < odds) {
                place = at;
                met = air;
                chosen = weight / odds;
            }
        };
        const glm::dvec3 through = march(origin, direction, coarseSteps, offer);
        if (const Span span = spanFrom(origin, direction); span.endsOnGround) {
            offer(glm::normalize(origin + direction * span.length) * (groundKm + 1e-6), std::nullopt,
                  through * groundAlbedo);
        }
        carried *= chosen * total;
        return met;
    }

    /// Draws from an even sphere or from Henyey and Greenstein's lobe.
    glm::dvec3 scatter(const Air& air, const glm::dvec3& direction, glm::dvec3& carried) {
        const double g = asymmetry;
        const double lobeShare = air.mie / (air.mie + air.rayleigh.g);
        const double even = 2 * random() - 1;
        const double cosine =
            random() < lobeShare ? (1 + g * g - std::pow((1 - g * g) / (1 + g * even), 2)) / (2 * g) : even;
        const double density = glm::mix(1.0, (1 - g * g) / std::pow(1 + g * g - 2 * g * cosine, 1.5), lobeShare);
        carried *= air.scatteringAt(cosine) * (4 * pi / density);
        return around(direction, cosine, random());
    }

    glm::dvec3 m_toSun;
    double m_aerosols;
    std::mt19937_64 m_dice{7}; // NOLINT(bugprone-random-generator-seed): a test must repeat.
};

} // namespace

glm::dvec3 referenceSkyRadiance(const glm::dvec3& direction, const glm::dvec3& toSun, double haze, int paths) {
    Tracer tracer(toSun, haze);
    glm::dvec3 radiance = tracer.scatteredOnce(direction);
    for (int path = 0; path < paths; ++path) {
        radiance += tracer.scatteredAgain(direction) / static_cast<double>(paths);
    }
    return radiance;
}

glm::dvec3 referenceSunlight(const glm::dvec3& toSun, double haze) {
    return Tracer(toSun, haze).sunlightAt(eye, 1000);
}

} // namespace nacre::test
