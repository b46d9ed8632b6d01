#include "core/mesh/built_in.h"
#include "core/mesh/surfaces.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace nacre {
namespace {

constexpr float worldUnitsPerUv = 1.5F;
constexpr int shellSegments = 112;
constexpr int lesserSegments = 96;

constexpr float shellRadius = 0.80F;
constexpr float pearlRadius = 0.635F;
constexpr float lift = 0.20F; ///< The parts are built around the shell's centre, and then raised by this.

// The opening takes in the shell's upper pole and the pedestal hides the lower, so that no pinched UVs are seen.
constexpr float openingRadians = glm::radians(46.0F); ///< From its axis to its edge.
constexpr float openingTiltRadians = glm::radians(38.0F);
constexpr float openingBearingRadians = glm::radians(66.0F); ///< From the front toward the right.

/// From the opening's own space, in which it faces +Y, to the shell's.
glm::dmat4 openingToShell() {
    const glm::dmat4 bearing = glm::rotate(glm::dmat4(1), double{openingBearingRadians}, {0, 1, 0});
    return glm::rotate(bearing, double{openingTiltRadians}, {1, 0, 0});
}

/// Bends a section onto the shell. Its x runs away from the opening's edge, and its y is the height above the shell.
Profile bendOntoShell(Profile section) {
    for (ProfilePoint& point : section) {
        const float angle = openingRadians + point.position.x / shellRadius;
        const glm::vec2 outward(std::sin(angle), std::cos(angle));
        const glm::vec2 onward(outward.y, -outward.x);
        point.position = outward * (shellRadius + point.position.y);
        point.normal = onward * point.normal.x + outward * point.normal.y;
    }
    return section;
}

/// Wraps whole repeats of the image around a profile, so that the seam tiles.
Geometry revolveWrapped(const Profile& profile, int segments, float repeats) {
    return revolve(profile, {segments, [&](const ProfilePoint& point, float turn) {
                                 return glm::vec2(repeats * turn, point.distance / worldUnitsPerUv);
                             }});
}

/// Lays the image on a level or gently curved profile as on a table, at the radius that `reach` names.
Geometry revolveLaid(const Profile& profile, const std::function<float(const ProfilePoint&)>& reach) {
    const float facing = std::copysign(1.0F, profile.front().normal.y);
    return revolve(profile, {lesserSegments, [&](const ProfilePoint& point, float turn) {
                                 const glm::vec3 offset = aroundY(turn) * reach(point) / worldUnitsPerUv;
                                 return 0.5F + glm::vec2(offset.x, offset.z * facing);
                             }});
}

// A groove parts the lip from the shell, and hides the seam between their UVs.
constexpr glm::vec2 grooveFloor(0.155F, -0.045F);
constexpr float grooveHalfWidth = 0.017F;

Geometry makeLip() {
    constexpr float crest = 0.012F;
    const float wall = grooveFloor.x - grooveHalfWidth;
    const Profile section = roundedProfile({{{0.085F, pearlRadius - shellRadius - 0.01F}},
                                            {{0.085F, -0.115F}, 0.03F},
                                            {{0, -0.115F}, 0.035F},
                                            {{0, crest}, 0.07F},
                                            {{wall, crest}, 0.022F},
                                            {{wall, grooveFloor.y}, 0.012F},
                                            {grooveFloor}});
    Geometry lip = revolveWrapped(bendOntoShell(section), shellSegments, 2);
    transform(lip, openingToShell());
    return lip;
}

/// Its first rows climb out of the groove and the rest follow meridians, so that the image stands upright.
Geometry makeShell() {
    constexpr int meridianSteps = 36;
    constexpr float hiddenRadians = glm::radians(154.0F);
    constexpr float repeats = 3;
    const float wall = grooveFloor.x + grooveHalfWidth;
    Profile bank = bendOntoShell(
        roundedProfile({{grooveFloor}, {{wall, grooveFloor.y}, 0.012F}, {{wall, 0}, 0.018F}, {{wall + 1, 0}}}));
    bank.pop_back();
    const int bankSteps = static_cast<int>(bank.size()) - 1;
    const glm::mat3 toShell(openingToShell());

    return makeGrid({shellSegments + 1, bankSteps + meridianSteps + 1}, [&](int column, int row) {
        const float rimTurn = fraction(column, shellSegments);
        const auto place = [&](const glm::vec2& flat) {
            return toShell * turnAroundY(flat, rimTurn);
        };
        const ProfilePoint& point = bank[std::min(row, bankSteps)];
        // The bank takes its UVs from where it would lie if it were pressed flat on the shell.
        const float shortfall = (bank.back().distance - point.distance) / shellRadius;
        const float pressedAngle = std::atan2(bank.back().position.x, bank.back().position.y) - shortfall;
        const glm::vec3 pressed = place({std::sin(pressedAngle), std::cos(pressedAngle)});
        const float longitude = std::atan2(-pressed.x, -pressed.z) / glm::two_pi<float>();
        const float turn = longitude + std::round(rimTurn + openingBearingRadians / glm::two_pi<float>() - longitude);
        const float descent = fraction(std::max(row - bankSteps, 0), meridianSteps);
        const float radians = glm::mix(std::acos(pressed.y), hiddenRadians, descent);
        const glm::vec2 uv(repeats * turn, 0.5F + (radians - glm::half_pi<float>()) * shellRadius / worldUnitsPerUv);
        if (row <= bankSteps) {
            return SurfacePoint{place(point.position), place(point.normal), uv};
        }
        const glm::vec3 normal = turnAroundY({std::sin(radians), std::cos(radians)}, turn);
        return SurfacePoint{normal * shellRadius, normal, uv};
    });
}

/// Only the part that the opening shows.
Geometry makePearl() {
    constexpr int rings = 18;
    const Profile cap = arcProfile(pearlRadius, {0, openingRadians + glm::radians(9.0F)}, rings);
    Geometry pearl = revolveLaid(cap, &ProfilePoint::distance);
    transform(pearl, openingToShell());
    return pearl;
}

/// A collar and a waist, on a plinth with a level top. The seams lie in the crease and along the bevels.
Geometry makePedestal() {
    constexpr float plinthRadius = 0.64F;
    constexpr float plinthTop = -0.915F;
    constexpr float floor = -1.025F;
    constexpr float footRadius = 0.47F;
    const Profile stem = roundedProfile({{{0.33F, -0.685F}},
                                         {{0.455F, -0.685F}, 0.024F},
                                         {{0.455F, -0.74F}, 0.024F},
                                         {{0.35F, -0.75F}, 0.055F},
                                         {{0.35F, -0.875F}, 0.055F},
                                         {{footRadius, -0.885F}, 0.016F},
                                         {{footRadius, plinthTop}}});
    const Profile plinth = roundedProfile({{{footRadius, plinthTop}},
                                           {{plinthRadius, plinthTop}, 0.035F},
                                           {{plinthRadius, floor}, 0.016F},
                                           {{0, floor}}});
    const auto radius = [](const ProfilePoint& point) {
        return point.position.x;
    };
    Geometry pedestal = revolveWrapped(stem, lesserSegments, 2);
    append(pedestal, revolveLaid({plinth.begin(), plinth.begin() + 2}, radius));
    append(pedestal, revolveWrapped({plinth.begin() + 1, plinth.end() - 1}, lesserSegments, 3));
    append(pedestal, revolveLaid({plinth.end() - 2, plinth.end()}, radius));
    return pedestal;
}

} // namespace

Geometry makeShaderBall() {
    Geometry ball = makeShell();
    append(ball, makeLip());
    append(ball, makePearl());
    append(ball, makePedestal());
    transform(ball, glm::translate(glm::dmat4(1), {0, lift, 0}));
    return ball;
}

} // namespace nacre
