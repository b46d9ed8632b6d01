#include "core/mesh/built_in.h"
#include "core/mesh/surfaces.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace nacre {
namespace {

constexpr float worldUnitsPerUv = 1.6F;
constexpr int segments = 128;

constexpr float shellRadius = 0.80F;
constexpr float pearlRadius = 0.60F;
constexpr float shellHeight = 0.15F; ///< Of the centre of both.
constexpr float shellRepeats = 3;

glm::vec3 fromPole(float turn, float radians) {
    return aroundY(turn) * std::sin(radians) + glm::vec3(0, std::cos(radians), 0);
}

/// The edge of the opening, on the unit sphere. It circles the pole, and dips toward the front right.
glm::vec3 rimDirection(float turn) {
    constexpr float highestRadians = glm::radians(26.0F);
    constexpr float lowestRadians = glm::radians(88.0F);
    constexpr float lowestTurn = 0.68F;
    const float nearness = 0.5F + 0.5F * glm::dot(aroundY(turn), aroundY(lowestTurn));
    return fromPole(turn, glm::mix(highestRadians, lowestRadians, std::pow(nearness, 3.0F)));
}

/// A point of the lip's section: x runs over the shell away from the opening, and y is the height above the shell.
glm::vec3 lipPosition(float turn, const glm::vec2& section) {
    constexpr float step = 1.0F / 512;
    const glm::vec3 rim = rimDirection(turn);
    const glm::vec3 away = glm::normalize(glm::cross(rimDirection(turn + step) - rimDirection(turn - step), rim));
    const float angle = section.x / shellRadius;
    return (rim * std::cos(angle) + away * std::sin(angle)) * (shellRadius + section.y);
}

constexpr float lipWidth = 0.2F;

Geometry makeLip() {
    const Profile section = roundedProfile({{{0.1F, -0.22F}},
                                            {{0.1F, -0.12F}, 0.02F},
                                            {{0, -0.12F}, 0.04F},
                                            {{0, 0}, 0.05F},
                                            {{0.12F, 0}, 0.015F},
                                            {{0.12F, -0.04F}, 0.012F},
                                            {{0.16F, -0.04F}, 0.012F},
                                            {{0.16F, 0}, 0.015F},
                                            {{lipWidth, 0}}});
    return makeGrid({segments + 1, section.size()}, [&](int column, int row) {
        constexpr float step = 1.0F / 512;
        const float turn = fraction(column, segments);
        const ProfilePoint& point = section[row];
        const glm::vec2 onward = glm::vec2(point.normal.y, -point.normal.x) * step;
        const glm::vec3 along = lipPosition(turn + step, point.position) - lipPosition(turn - step, point.position);
        const glm::vec3 across =
            lipPosition(turn, point.position + onward) - lipPosition(turn, point.position - onward);
        return SurfacePoint{lipPosition(turn, point.position),
                            glm::normalize(glm::cross(across, along)),
                            {2 * turn, point.distance / worldUnitsPerUv}};
    });
}

Geometry makeShell() {
    constexpr int rings = 36;
    constexpr float endRadians = glm::radians(156.0F);
    return makeGrid({segments + 1, rings + 1}, [&](int column, int row) {
        const float rimTurn = fraction(column, segments);
        const glm::vec3 top = glm::normalize(lipPosition(rimTurn, {lipWidth, 0}));
        const float longitude = std::atan2(-top.x, -top.z) / glm::two_pi<float>();
        const float turn = longitude + std::round(rimTurn - longitude);
        const float radians = glm::mix(std::acos(top.y), endRadians, fraction(row, rings));
        const glm::vec3 normal = fromPole(turn, radians);
        return SurfacePoint{
            normal * shellRadius, normal, {shellRepeats * turn, radians * shellRadius / worldUnitsPerUv}};
    });
}

glm::vec2 unrolledUv(const ProfilePoint& point, float turn) {
    const glm::vec3 offset = aroundY(turn) * point.distance / worldUnitsPerUv;
    return 0.5F + glm::vec2(offset.x, offset.z);
}

Geometry makePearl() {
    return revolve(arcProfile(pearlRadius, {0, glm::radians(115.0F)}, 28), {96, unrolledUv});
}

Geometry makePedestal() {
    const Profile profile = roundedProfile({{{0.3F, -0.55F}},
                                            {{0.44F, -0.55F}, 0.02F},
                                            {{0.44F, -0.62F}, 0.02F},
                                            {{0.36F, -0.64F}, 0.02F},
                                            {{0.36F, -0.72F}, 0.04F},
                                            {{0.62F, -0.72F}, 0.03F},
                                            {{0.62F, -0.84F}, 0.02F},
                                            {{0, -0.84F}}});
    const auto uvAt = [](const ProfilePoint& point, float turn) {
        return glm::vec2(2 * turn, point.distance / worldUnitsPerUv);
    };
    return revolve(profile, {96, uvAt});
}

} // namespace

Geometry makeShaderBall() {
    Geometry ball = makeShell();
    append(ball, makeLip());
    append(ball, makePearl());
    transform(ball, glm::translate(glm::dmat4(1), {0, shellHeight, 0}));
    append(ball, makePedestal());
    return ball;
}

} // namespace nacre
