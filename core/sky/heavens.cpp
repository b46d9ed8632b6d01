#include "core/sky/heavens.h"

#include "core/environment/panorama.h"

#include <glm/gtc/quaternion.hpp>

#include <random>

namespace nacre {
namespace {

/// From a space in which the pole is -Z and the sun +Y.
glm::quat turnOfHeavens(const SkySettings& settings) {
    constexpr float degreesPerHour = 15;
    constexpr float noon = 12;
    return glm::angleAxis(glm::radians(settings.northDegrees), glm::vec3(0, 1, 0)) *
           glm::angleAxis(glm::radians(settings.latitudeDegrees), glm::vec3(1, 0, 0)) *
           glm::angleAxis(glm::radians((settings.hour - noon) * degreesPerHour), glm::vec3(0, 0, 1));
}

} // namespace

glm::vec3 toSunAt(const SkySettings& settings) {
    return glm::normalize(turnOfHeavens(settings) * glm::vec3(0, 1, 0));
}

std::vector<Star> starsAt(const SkySettings& settings) {
    constexpr int count = 6000;
    // As in the real sky, one magnitude fainter has about three times as many.
    constexpr float dimmingWithRank = -0.8F;
    std::mt19937 dice; // NOLINT(bugprone-random-generator-seed): every night has the same stars.
    const auto random = [&] {
        return std::ldexp(static_cast<float>(dice()), -32);
    };
    const glm::quat turn = turnOfHeavens(settings);
    std::vector<Star> stars;
    for (int rank = count; rank > 0; --rank) {
        const float fromPole = std::acos(2 * random() - 1);
        const float around = 2 * pi * random();
        const glm::vec3 direction =
            turn * glm::vec3(glm::vec2(std::cos(around), std::sin(around)) * std::sin(fromPole), std::cos(fromPole));
        if (direction.y > 0) {
            stars.push_back({direction, std::pow(static_cast<float>(rank), dimmingWithRank)});
        }
    }
    return stars;
}

} // namespace nacre
