#include "match.h"

#include <algorithm>
#include <cmath>

namespace hockey {
namespace {

constexpr float dragPerSecond = 0.3F;
constexpr float fastestPuck = 6.5F;
constexpr std::array fastestMallets{9.0F, 2.6F};
constexpr float malletLagSeconds = 0.03F;
constexpr float impactSeconds = 0.15F;
constexpr float goalSeconds = 1.6F;
constexpr float victorySeconds = 4;

struct Surface {
    float restitution; ///< The share of the speed toward it that the puck keeps.
    float friction;
};

constexpr Surface rail{0.88F, 0.1F};
constexpr Surface mallet{0.75F, 0.2F};

glm::vec2 noLongerThan(glm::vec2 vector, float longest) {
    return vector * (longest / std::max(glm::length(vector), longest));
}

/// On the line along the rail's middle, which ends at the goal posts.
glm::vec2 nearestOnRail(glm::vec2 place) {
    const glm::vec2 signs(std::copysign(1.0F, place.x), std::copysign(1.0F, place.y));
    const glm::vec2 folded = glm::abs(place);
    const glm::vec2 corner = halfTable - cornerRadius;
    if (folded.x > corner.x && folded.y > corner.y) {
        return signs * (corner + cornerRadius * glm::normalize(folded - corner));
    }
    const glm::vec2 side(halfTable.x, folded.y);
    const glm::vec2 end(std::max(folded.x, halfGoal), halfTable.y);
    return signs * (glm::distance(folded, side) < glm::distance(folded, end) ? side : end);
}

/// Moves `place` out to `reach` from `center`, and gives the way that it went. Nothing if it was clear already.
std::optional<glm::vec2> pushClear(glm::vec2& place, glm::vec2 center, float reach) {
    const float distance = glm::distance(place, center);
    if (distance >= reach || distance == 0) {
        return {};
    }
    const glm::vec2 normal = (place - center) / distance;
    place = center + normal * reach;
    return normal;
}

/// Off something round that does not give way. Returns the speed at which the two met.
float bounce(Disc& puck, const Disc& other, float radius, Surface surface) {
    const std::optional<glm::vec2> normal = pushClear(puck.position, other.position, puckRadius + radius);
    const glm::vec2 relative = puck.velocity - other.velocity;
    if (!normal || glm::dot(relative, *normal) >= 0) {
        return 0;
    }
    const float approach = -glm::dot(relative, *normal);
    const float push = (1 + surface.restitution) * approach;
    // Coulomb friction, up to what stops the rim from slipping: for a solid disc, a third of the slip.
    const glm::vec2 tangent(-normal->y, normal->x);
    const float slip = glm::dot(relative, tangent) - puck.spin * puckRadius;
    const float rub = std::clamp(slip / 3, -surface.friction * push, surface.friction * push);
    puck.velocity += *normal * push - tangent * rub;
    puck.spin += 2 * rub / puckRadius;
    return approach;
}

void movePuck(Match& match) {
    Disc& puck = match.puck;
    const float kept = std::exp(-dragPerSecond * stepSeconds);
    puck.velocity = noLongerThan(puck.velocity * kept, fastestPuck);
    puck.spin *= kept;
    puck.position += puck.velocity * stepSeconds;
    puck.angle += puck.spin * stepSeconds;
    for (const Disc& striker : match.mallets) {
        bounce(puck, striker, malletRadius, mallet);
    }
    const float impact = bounce(puck, {nearestOnRail(puck.position)}, railRadius, rail);
    match.railImpact = std::max(match.railImpact, std::min(impact / fastestPuck, 1.0F));
    // A puck that is pinned to the rail stops the mallet.
    for (Disc& striker : match.mallets) {
        pushClear(striker.position, puck.position, puckRadius + malletRadius);
    }
    if (std::abs(puck.position.y) > halfTable.y) {
        const Side loser = puck.position.y > 0 ? Home : Away;
        ++match.score[loser == Home ? Away : Home];
        match.conceded = loser;
        match.secondsSinceGoal = 0;
    }
}

void waitToServe(Match& match, Side server) {
    constexpr float pocketPullPerSecond = 14;
    const glm::vec2 pocket(match.puck.position.x, endOf(server) * (halfTable.y + railRadius + puckRadius));
    match.puck.position = glm::mix(match.puck.position, pocket, pocketPullPerSecond * stepSeconds);
    match.secondsSinceGoal += stepSeconds;
    if (match.secondsSinceGoal > (match.isOver() ? victorySeconds : goalSeconds)) {
        match.score = match.isOver() ? std::array{0, 0} : match.score;
        match.puck = {Match().puck.position * endOf(server)};
        match.conceded.reset();
    }
}

} // namespace

glm::vec2 withinReach(glm::vec2 aim, Side side) {
    const glm::vec2 farthest = halfTable - railRadius - malletRadius;
    glm::vec2 place(std::clamp(aim.x, -farthest.x, farthest.x),
                    endOf(side) * std::clamp(endOf(side) * aim.y, malletRadius, farthest.y));
    pushClear(place, nearestOnRail(place), railRadius + malletRadius);
    return place;
}

void Match::step(const std::array<glm::vec2, 2>& aims) {
    for (const Side side : {Home, Away}) {
        Disc& striker = mallets[side];
        const glm::vec2 way = withinReach(aims[side], side) - striker.position;
        striker.velocity = noLongerThan(way / malletLagSeconds, fastestMallets[side]);
        striker.position += striker.velocity * stepSeconds;
    }
    railImpact *= std::exp(-stepSeconds / impactSeconds);
    if (conceded) {
        waitToServe(*this, *conceded);
    } else {
        movePuck(*this);
    }
}

} // namespace hockey
