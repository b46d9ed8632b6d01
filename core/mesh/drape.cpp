// Position-based dynamics with one relaxation for each step: Macklin et al., "Small Steps in Physics Simulation"
// (2019).
#include "core/mesh/drape.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace nacre {
namespace {

constexpr float sphereRadius = 0.58F;
constexpr float spacing = Drape::width / (Drape::size - 1);

constexpr int stepCount = 320;
constexpr float fallPerStepSquared = 1.2e-4F;
constexpr float keptSpeed = 0.97F;
constexpr float gripHeight = 0.9F * sphereRadius; ///< Above this, friction holds the fabric still.

/// Ties each particle to the one at `offset`. Threads barely stretch, but the weave shears and bends with ease.
struct Tie {
    glm::ivec2 offset;
    float stiffness;
};
constexpr std::array<Tie, 6> ties{
    {{{2, 0}, 0.3F}, {{0, 2}, 0.3F}, {{1, 1}, 0.13F}, {{-1, 1}, 0.13F}, {{1, 0}, 1}, {{0, 1}, 1}}};

/// A first guess that sets where the folds form. Each line from the centre follows the sphere, and leaves it early on
/// a ridge and late in a valley.
glm::vec3 roughDrape(const glm::vec2& flat) {
    constexpr float ridgeCount = 11;
    constexpr float valleyRadians = glm::radians(88.0F);
    constexpr float ridgeRadians = glm::radians(58.0F);
    const float bearing = std::atan2(flat.x, flat.y);
    const float unevenness = 1.1F * std::sin(2 * bearing + 2) + 0.7F * std::sin(3 * bearing + 2);
    const float ridge = 0.5F + 0.5F * std::cos(ridgeCount * bearing + unevenness);
    const float angle = std::min(glm::length(flat) / sphereRadius, glm::mix(valleyRadians, ridgeRadians, ridge));
    const float hanging = glm::length(flat) - angle * sphereRadius;
    const float radius = sphereRadius * std::sin(angle) + hanging * std::cos(angle);
    const float height = sphereRadius * std::cos(angle) - hanging * std::sin(angle);
    return {radius * std::sin(bearing), height, radius * std::cos(bearing)};
}

struct Link {
    int first;
    int second;
};

/// In two passes, in each of which no particle occurs twice, so that the processor can overlap their work.
std::vector<Link> linksOf(const glm::ivec2& offset) {
    std::vector<Link> links;
    for (const int pass : {0, 1}) {
        for (int row = 0; row + offset.y < Drape::size; ++row) {
            for (int column = std::max(-offset.x, 0); column + std::max(offset.x, 0) < Drape::size; ++column) {
                if ((offset.y > 0 ? row / offset.y : column / offset.x) % 2 == pass) {
                    links.push_back({row * Drape::size + column, (row + offset.y) * Drape::size + column + offset.x});
                }
            }
        }
    }
    return links;
}

void relax(std::vector<glm::vec3>& particles, const Tie& tie, const std::vector<Link>& links) {
    const float restLength = spacing * glm::length(glm::vec2(tie.offset));
    const float restSquared = restLength * restLength;
    for (const Link& link : links) {
        // One Newton step stands in for the square root: Jakobsen, "Advanced Character Physics" (2001).
        const glm::vec3 span = particles[link.second] - particles[link.first];
        const glm::vec3 pull = span * (tie.stiffness * (0.5F - restSquared / (glm::dot(span, span) + restSquared)));
        particles[link.first] += pull;
        particles[link.second] -= pull;
    }
}

} // namespace

Drape drapeOverSphere() {
    constexpr glm::vec2 offCenter(0.04F, 0.02F);
    std::vector<glm::vec3> particles;
    for (int row = 0; row < Drape::size; ++row) {
        for (int column = 0; column < Drape::size; ++column) {
            particles.push_back(roughDrape(glm::vec2(column, row) * spacing - Drape::width / 2 + offCenter));
        }
    }
    std::array<std::vector<Link>, ties.size()> links;
    std::ranges::transform(ties, links.begin(), linksOf, &Tie::offset);

    const std::vector<glm::vec3> start = particles;
    std::vector<glm::vec3> previous = particles;
    for (int step = 0; step < stepCount; ++step) {
        for (std::size_t index = 0; index < particles.size(); ++index) {
            const glm::vec3 speed = particles[index] - std::exchange(previous[index], particles[index]);
            particles[index] += speed * keptSpeed - glm::vec3(0, fallPerStepSquared, 0);
        }
        for (std::size_t tie = 0; tie < ties.size(); ++tie) {
            relax(particles, ties[tie], links[tie]);
        }
        for (std::size_t index = 0; index < particles.size(); ++index) {
            glm::vec3& particle = particles[index];
            if (start[index].y > gripHeight) {
                particle = start[index];
            } else if (glm::dot(particle, particle) < sphereRadius * sphereRadius) {
                particle = glm::normalize(particle) * sphereRadius;
            }
        }
    }
    return {std::move(particles)};
}

} // namespace nacre
