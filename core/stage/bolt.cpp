#include "core/stage/bolt.h"

#include "core/stage/dice.h"

#include <cmath>

namespace nacre {
namespace {

/// Each halving moves the new points sideways by a share of their segment, until the segments are short.
std::vector<glm::vec2> displaceMidpoints(glm::vec2 from, glm::vec2 to, Dice& dice) {
    constexpr float shortest = 0.008F;
    constexpr float crookedness = 0.21F;
    std::vector<glm::vec2> points{from, to};
    for (auto halvings = static_cast<int>(std::ceil(std::log2(glm::distance(from, to) / shortest))); halvings > 0;
         --halvings) {
        std::vector<glm::vec2> finer(2 * points.size() - 1, to);
        for (std::size_t index = 0; index + 1 < points.size(); ++index) {
            const glm::vec2 along = points[index + 1] - points[index];
            finer[2 * index] = points[index];
            finer[2 * index + 1] =
                points[index] + along / 2.0F + glm::vec2(-along.y, along.x) * dice.between(-crookedness, crookedness);
        }
        points = std::move(finer);
    }
    return points;
}

/// It heads down and aside, and dies in the air.
BoltChannel branchOf(const BoltChannel& parent, float side, Dice& dice) {
    const float share = dice.between(0.08F, 0.7F);
    const glm::vec2 root = parent.points[static_cast<std::size_t>(share * static_cast<float>(parent.points.size()))];
    const float angle = side * dice.between(0.35F, 0.95F);
    const float length = std::max(root.y, 0.0F) * dice.between(0.25F, 0.55F) * std::sqrt(parent.strength);
    const float startsAt = glm::mix(parent.startsAt, parent.endsAt, share);
    return {
        displaceMidpoints(root, root + std::max(length, 0.02F) * glm::vec2(std::sin(angle), -std::cos(angle)), dice),
        startsAt, std::min(startsAt + length, 1.0F), parent.strength * dice.between(0.3F, 0.5F)};
}

/// Of a stroke that began so long ago.
float afterglow(float seconds) {
    constexpr float fadingSeconds = 0.05F;
    return seconds < 0 ? 0 : std::exp(-seconds / fadingSeconds);
}

} // namespace

std::vector<BoltChannel> makeBolt(std::uint32_t number) {
    constexpr std::size_t branches = 6;
    constexpr std::size_t twigs = 9;
    Dice dice(number);
    std::vector<BoltChannel> channels;
    channels.reserve(1 + branches + twigs);
    channels.push_back({displaceMidpoints({0, 1}, {0, 0}, dice)});
    for (std::size_t index = 0; index < branches + twigs; ++index) {
        const std::size_t parent = index < branches ? 0 : 1 + index % branches;
        channels.push_back(branchOf(channels[parent], dice.between(-1, 1) < 0 ? -1 : 1, dice));
    }
    return channels;
}

BoltMoment boltAt(float seconds) {
    constexpr float leaderSeconds = 0.25F;
    constexpr float leaderSteps = 12;
    constexpr float leaderBrightness = 0.04F;
    constexpr float faintest = 0.002F;
    const double span = std::floor(double{seconds} / secondsPerBolt);
    const auto number = static_cast<std::uint32_t>(static_cast<std::int64_t>(span));
    const auto since = static_cast<float>(seconds - span * secondsPerBolt - returnStrokeSeconds);
    if (since <= -leaderSeconds) {
        return {number};
    }
    if (since < 0) {
        const float grown = std::ceil((1 + since / leaderSeconds) * leaderSteps) / leaderSteps;
        return {number, grown, leaderBrightness, leaderBrightness};
    }
    Dice dice(~number);
    float trunk = afterglow(since);
    float start = 0;
    for (int strikes = dice.between(0, 1) < 0.5F ? 3 : 4; strikes > 0; --strikes) {
        start += dice.between(0.11F, 0.2F);
        trunk += dice.between(0.3F, 0.6F) * afterglow(since - start);
    }
    return trunk < faintest ? BoltMoment{number} : BoltMoment{number, 1, trunk, afterglow(since)};
}

} // namespace nacre
