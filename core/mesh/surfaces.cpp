#include "core/mesh/surfaces.h"

#include <glm/gtc/constants.hpp>

#include <cmath>

namespace nacre {
namespace {

constexpr float arcStepRadians = glm::radians(23.0F);
constexpr float roundingError = 1e-5F;

glm::vec2 leftOf(const glm::vec2& direction) {
    return {-direction.y, direction.x};
}

void extend(Profile& profile, const glm::vec2& position, const glm::vec2& normal) {
    const float distance =
        profile.empty() ? 0 : profile.back().distance + glm::distance(profile.back().position, position);
    profile.push_back({position, normal, distance});
}

} // namespace

Geometry makeGrid(glm::ivec2 size, const std::function<SurfacePoint(int column, int row)>& pointAt) {
    Geometry grid;
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            const SurfacePoint point = pointAt(column, row);
            grid.positions.push_back(point.position);
            grid.normals.push_back(point.normal);
            grid.uvSets[0].push_back(point.uv);
        }
    }
    const auto addTriangle = [&](std::uint32_t first, std::uint32_t second, std::uint32_t third) {
        const std::vector<glm::vec3>& at = grid.positions;
        if (at[first] != at[second] && at[second] != at[third] && at[third] != at[first]) {
            grid.indices.insert(grid.indices.end(), {first, second, third});
        }
    };
    for (int row = 0; row + 1 < size.y; ++row) {
        for (int column = 0; column + 1 < size.x; ++column) {
            const std::uint32_t top = row * size.x + column;
            const std::uint32_t bottom = top + size.x;
            // A diagonal that runs along a fold, and not across it, leaves no teeth in its highlight.
            const float falling = glm::dot(grid.normals[top], grid.normals[bottom + 1]);
            const float rising = glm::dot(grid.normals[bottom], grid.normals[top + 1]);
            const bool rises = rising > falling + roundingError;
            addTriangle(top, bottom, rises ? top + 1 : bottom + 1);
            addTriangle(rises ? bottom : top, bottom + 1, top + 1);
        }
    }
    removeUnusedVertices(grid);
    return grid;
}

Profile roundedProfile(const std::vector<ProfileCorner>& corners) {
    const auto directionAfter = [&](std::size_t corner) {
        return glm::normalize(corners[corner + 1].position - corners[corner].position);
    };
    Profile profile;
    extend(profile, corners.front().position, leftOf(directionAfter(0)));
    for (std::size_t corner = 1; corner + 1 < corners.size(); ++corner) {
        const auto [position, radius] = corners[corner];
        const glm::vec2 arriving = directionAfter(corner - 1);
        const glm::vec2 leaving = directionAfter(corner);
        const float leftTurn = std::atan2(glm::dot(leftOf(arriving), leaving), glm::dot(arriving, leaving));
        const float signedRadius = std::copysign(radius, leftTurn);
        const glm::vec2 start = position - arriving * signedRadius * std::tan(leftTurn / 2);
        const glm::vec2 center = start + leftOf(arriving) * signedRadius;
        const int steps = static_cast<int>(std::ceil(std::abs(leftTurn) / arcStepRadians));
        for (int step = 0; step <= steps; ++step) {
            const float angle = leftTurn * fraction(step, steps);
            const glm::vec2 normal = leftOf(arriving) * std::cos(angle) - arriving * std::sin(angle);
            extend(profile, center - normal * signedRadius, normal);
        }
    }
    extend(profile, corners.back().position, leftOf(directionAfter(corners.size() - 2)));
    return profile;
}

Profile arcProfile(float radius, glm::vec2 radians, int segments) {
    Profile profile;
    for (int step = 0; step <= segments; ++step) {
        const float angle = glm::mix(radians.x, radians.y, fraction(step, segments));
        // The sine of the nearer pole's angle is exactly zero at both poles, which closes them.
        const glm::vec2 normal(std::sin(std::min(angle, glm::pi<float>() - angle)), std::cos(angle));
        profile.push_back({normal * radius, normal, (angle - radians.x) * radius});
    }
    return profile;
}

glm::vec3 aroundY(float turn) {
    // A whole turn gives the very same numbers as none, which closes the seam.
    const float angle = glm::two_pi<float>() * glm::fract(turn);
    return {-std::sin(angle), 0, -std::cos(angle)};
}

glm::vec3 turnAroundY(const glm::vec2& point, float turn) {
    return aroundY(turn) * point.x + glm::vec3(0, point.y, 0);
}

Geometry revolve(const Profile& profile, const Lathe& lathe) {
    return makeGrid({lathe.segments + 1, profile.size()}, [&](int column, int row) {
        const float turn = fraction(column, lathe.segments);
        const ProfilePoint& point = profile[row];
        return SurfacePoint{turnAroundY(point.position, turn), turnAroundY(point.normal, turn),
                            lathe.uvAt(point, turn)};
    });
}

} // namespace nacre
