// The computer's play.
#pragma once

#include "match.h"

namespace hockey {

/// Where the Away mallet wants to be. It guards its goal, and shoots a puck that is slow enough.
inline glm::vec2 opponentAim(const Match& match) {
    constexpr float fastestToAttack = 1.7F;
    constexpr float reactionSeconds = 0.2F;
    constexpr float touching = puckRadius + malletRadius;
    const glm::vec2 puck = match.puck.position;
    const glm::vec2 mallet = match.mallets[Away].position;
    if (match.conceded || puck.y > puckRadius / 2 || glm::length(match.puck.velocity) > fastestToAttack) {
        return {0.45F * (puck.x - match.puck.velocity.x * reactionSeconds), 0.3F - halfTable.y};
    }
    // By turns straight at the goal, and at its mirror image beyond the left or the right rail.
    const auto bank = static_cast<float>((match.score[Home] + match.score[Away]) % 3 - 1);
    const glm::vec2 target(bank * 2 * (halfTable.x - railRadius - puckRadius), halfTable.y);
    // Near the rail it takes what shot there is room for.
    const glm::vec2 runUp = withinReach(puck - glm::normalize(target - puck) * 1.4F * touching, Away);
    if (glm::distance(runUp, puck) < touching) {
        return puck;
    }
    const glm::vec2 shot = glm::normalize(puck - runUp);
    if (glm::dot(puck - mallet, shot) > 0.85F * glm::distance(puck, mallet)) {
        return puck + shot * puckRadius;
    }
    // From in front it goes round the puck, so as not to knock it into its own goal.
    const glm::vec2 detour(std::copysign(1.3F * touching, std::abs(puck.x) > halfGoal ? -puck.x : mallet.x - puck.x),
                           0);
    return mallet.y > puck.y ? puck + detour - shot * puckRadius : runUp;
}

} // namespace hockey
