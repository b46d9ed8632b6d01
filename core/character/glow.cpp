#include "core/character/glow.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace nacre {
namespace {

constexpr std::size_t batchSize = Occluders::raysAtOnce;

struct Emitter {
    glm::vec3 corner;
    glm::mat2x3 edges;
    float luminance;
    double powerSoFar; ///< Of this triangle and those before it.
};

std::vector<Emitter> emittersOf(std::span<const glm::vec3> positions, std::span<const Glow> glows) {
    std::vector<Emitter> emitters;
    double total = 0;
    for (const auto& [indices, luminance] : glows) {
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            const glm::vec3 corner = positions[indices[first]];
            const glm::mat2x3 edges(positions[indices[first + 1]] - corner, positions[indices[first + 2]] - corner);
            if (const double power = luminance * glm::length(glm::cross(edges[0], edges[1])) / 2;
                std::isnormal(power)) {
                total += power;
                emitters.push_back({corner, edges, luminance, total});
            }
        }
    }
    return emitters;
}

/// The weights of two edges, spread evenly over a triangle by the sequence of the plastic number.
glm::vec2 placeInTriangle(std::size_t index) {
    const glm::vec2 inSquare = glm::fract(0.5F + glm::vec2(0.7548777F, 0.5698403F) * static_cast<float>(index));
    return inSquare.x + inSquare.y > 1 ? 1.0F - inSquare : inSquare;
}

} // namespace

GlowingDiscs::GlowingDiscs(std::span<const glm::vec3> positions, std::span<const Glow> glows, std::size_t batches) {
    const std::vector<Emitter> emitters = emittersOf(positions, glows);
    if (emitters.empty()) {
        return;
    }
    m_discs.resize(batches * batchSize);
    const double power = emitters.back().powerSoFar / static_cast<double>(m_discs.size());
    for (std::size_t index = 0; index < m_discs.size(); ++index) {
        const auto& [corner, edges, luminance, powerSoFar] =
            *std::ranges::lower_bound(emitters, (static_cast<double>(index) + 0.5) * power, {}, &Emitter::powerSoFar);
        m_discs[index] = {corner + edges * placeInTriangle(index), glm::normalize(glm::cross(edges[0], edges[1])),
                          static_cast<float>(power / luminance), luminance};
    }
}

float GlowingDiscs::lightAt(const glm::vec3& origin, const glm::vec3& normal, const Occluders& occluders) const {
    constexpr float shortOfTheDisc = 0.999F;
    float light = 0;
    for (std::size_t first = 0; first < m_discs.size(); first += batchSize) {
        const auto discs = std::span(m_discs).subspan(first, batchSize);
        std::array<glm::vec3, batchSize> paths{};
        std::ranges::transform(discs, paths.begin(), [&](const Disc& disc) { return disc.center - origin; });
        const std::bitset stopped = occluders.stop(origin, glm::mat3(1), paths, shortOfTheDisc);
        for (std::size_t ray = 0; ray < batchSize; ++ray) {
            const Disc& disc = discs[ray];
            const float rise = glm::dot(paths[ray], normal);
            if (!stopped[ray] && rise > 0) {
                const float square = glm::dot(paths[ray], paths[ray]);
                const float cosines = rise * std::abs(glm::dot(paths[ray], disc.normal)) / square;
                light += disc.luminance * cosines * disc.area / (std::numbers::pi_v<float> * square + disc.area);
            }
        }
    }
    return light;
}

} // namespace nacre
