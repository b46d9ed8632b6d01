#include "core/sky/cloud_field.h"

#include "core/base/last_result.h"
#include "core/sky/cloud_march.h"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace nacre {
namespace {

// clang-format off
//                           layer       map        billows      detail       profile     underside    density
constexpr CloudShape stratus{0.9F, 0.9F, 30,  0.5F, 2.6F, 0.45F, 0.7F, 0.22F, 0.5F,  0,   0.4F,  1.5F, 0.3F,  35};
constexpr CloudShape cumulus{1.4F, 2.2F, 48,  2.8F, 3.6F, 0.95F, 0.9F, 0.28F, 1.3F, 0,    0.12F, 2.2F, 0.16F, 80};
constexpr CloudShape storm  {0.5F, 8.0F, 110, 8.0F, 8.0F, 2.3F,  1.9F, 0.6F,  3.2F, 1.8F, 0.6F,  0.9F, 0.16F, 24};
// clang-format on

/// Points that fill the unit cube evenly, however many are taken: the additive recurrence on the root of x^4 = x + 1.
glm::dvec3 evenPoint(int index) {
    constexpr double root = 1.2207440846057595;
    return glm::fract(0.5 + static_cast<double>(index) / glm::dvec3(root, root * root, root * root * root));
}

/// The level at which the clouds hide that share of the ground from straight above, by a survey of the whole map.
float levelFor(const CloudShape& shape, float coverage) {
    constexpr int columns = 1536;
    constexpr int heights = 14;
    constexpr int halvings = 12;
    // Closer together near the floor, where small clouds lie.
    const auto shareAt = [](int height) {
        return (static_cast<float>(height) + 0.5F) / heights;
    };
    std::vector<glm::vec3> places;
    places.reserve(std::size_t{columns} * heights);
    for (int column = 0; column < columns; ++column) {
        const glm::vec3 foot = glm::vec3(evenPoint(column)) * shape.mapSpan;
        for (int height = 0; height < heights; ++height) {
            places.emplace_back(foot.x, shape.base + shape.thickness * shareAt(height) * shareAt(height), foot.z);
        }
    }
    float lowest = -shape.billowDepth;
    float highest = shape.mapDepth;
    for (int halving = 0; halving < halvings; ++halving) {
        const float level = (lowest + highest) / 2;
        const std::vector<float> extinctions = cloudExtinctionsAt({shape, level}, places);
        float clear = 0;
        for (int column = 0; column < columns; ++column) {
            float opticalDepth = 0;
            for (int height = 0; height < heights; ++height) {
                opticalDepth += extinctions[column * heights + height] * shareAt(height);
            }
            clear += std::exp(-std::min(opticalDepth * 2 * shape.thickness / heights, 20.0F)) / columns;
        }
        (1 - clear > coverage ? lowest : highest) = level;
    }
    return highest;
}

} // namespace

CloudShape cloudShapeOf(float type) {
    using Numbers = std::array<float, sizeof(CloudShape) / sizeof(float)>;
    auto numbers = std::bit_cast<Numbers>(cumulus);
    const float share = std::abs(2 * type - 1);
    std::ranges::transform(numbers, std::bit_cast<Numbers>(type < 0.5F ? stratus : storm), numbers.begin(),
                           [&](float middle, float end) { return glm::mix(middle, end, share); });
    return std::bit_cast<CloudShape>(numbers);
}

float cloudAltitudeKm(const Clouds& clouds) {
    constexpr float shareOfThickness = 0.15F;
    const CloudShape shape = cloudShapeOf(clouds.type);
    return shape.base + shareOfThickness * shape.thickness;
}

float storminessOf(const Clouds& clouds) {
    return glm::smoothstep(0.5F, 1.0F, clouds.type) * glm::smoothstep(0.5F, 0.95F, clouds.coverage);
}

glm::dvec3 cloudDrift(const Clouds& clouds, double seconds) {
    const double heading = glm::radians(static_cast<double>(clouds.windDegrees));
    return glm::dvec3(std::sin(heading), 0, std::cos(heading)) * (clouds.windSpeed * seconds / 1000);
}

CloudField cloudFieldAt(const Clouds& clouds, float seconds) {
    CloudShape shape = cloudShapeOf(clouds.type);
    // Single clouds have flat bases, and a closed deck a lumpy one.
    shape.sag *= glm::mix(0.3F, 1.0F, clouds.coverage);
    // The survey cannot find every gap, so full coverage goes some way beyond it.
    constexpr float mostSurveyed = 0.995F;
    const float surplus = glm::smoothstep(0.95F, 1.0F, clouds.coverage) * (shape.softness + shape.mapDepth / 10);
    // Neither the wind, the seed nor the hour changes it.
    static LastResult<std::pair<float, float>, float> lastLevel;
    const float level = lastLevel.get({clouds.type, clouds.coverage},
                                      [&] { return levelFor(shape, std::min(clouds.coverage, mostSurveyed)); });
    const auto originIn = [&](float span) {
        return glm::vec3(glm::fract(evenPoint(clouds.seed) - cloudDrift(clouds, seconds) / static_cast<double>(span)));
    };
    return {shape,
            level - surplus,
            originIn(shape.mapSpan),
            originIn(shape.billowSpan),
            originIn(shape.detailSpan),
            clouds.coverage};
}

} // namespace nacre
