#include "core/mesh/built_in.h"
#include "core/mesh/surfaces.h"

#include <glm/gtc/constants.hpp>

namespace nacre {
namespace {

constexpr float bevelRadius = 0.04F;

/// The cube's face toward +Z, with its half of each bevel.
Geometry makeCubeFace() {
    constexpr float flatHalfWidth = 0.57F;
    constexpr int bevelSteps = 3;
    constexpr int lineCount = 2 * (bevelSteps + 1);
    const auto tilt = [](int line) {
        return fraction(line <= bevelSteps ? line - bevelSteps : line - bevelSteps - 1, bevelSteps);
    };
    return makeGrid({lineCount, lineCount}, [&](int column, int row) {
        const glm::vec2 side(column <= bevelSteps ? -1 : 1, row <= bevelSteps ? 1 : -1);
        const glm::vec2 slope(tilt(column), -tilt(row));
        const glm::vec3 normal = glm::normalize(glm::vec3(slope, 1));
        constexpr float bevelLength = bevelRadius * glm::quarter_pi<float>();
        const glm::vec2 unrolled =
            (side * flatHalfWidth + glm::atan(slope) * bevelRadius) / (flatHalfWidth + bevelLength);
        return SurfacePoint{glm::vec3(side, 1) * flatHalfWidth + normal * bevelRadius, normal,
                            glm::clamp(0.5F + glm::vec2(0.5F, -0.5F) * unrolled, 0.0F, 1.0F)};
    });
}

} // namespace

Geometry makeSphere() {
    constexpr int segments = 128;
    constexpr float repeats = 2;
    const auto uvAt = [](const ProfilePoint& point, float turn) {
        return glm::vec2(repeats * turn, point.distance / glm::pi<float>());
    };
    Geometry sphere = revolve(arcProfile(1, {0, glm::pi<float>()}, segments / 2), {segments, uvAt});
    // Generated tangents would differ slightly between the two sides of the seam.
    for (const glm::vec2& uv : sphere.uvSets[0]) {
        sphere.tangents.emplace_back(glm::cross(glm::vec3(0, 1, 0), aroundY(uv.x / repeats)), 1);
    }
    return sphere;
}

Geometry makePlane() {
    return makeGrid({2, 2}, [](int column, int row) {
        return SurfacePoint{{2 * column - 1, 1 - 2 * row, 0}, {0, 0, 1}, {column, row}};
    });
}

Geometry makeCube() {
    struct Facing {
        glm::dvec3 outward;
        glm::dvec3 up;
    };
    const std::array<Facing, 6> facings{{{{0, 0, 1}, {0, 1, 0}},
                                         {{1, 0, 0}, {0, 1, 0}},
                                         {{0, 0, -1}, {0, 1, 0}},
                                         {{-1, 0, 0}, {0, 1, 0}},
                                         {{0, 1, 0}, {0, 0, -1}},
                                         {{0, -1, 0}, {0, 0, 1}}}};
    Geometry cube;
    for (const auto& [outward, up] : facings) {
        Geometry face = makeCubeFace();
        transform(face, glm::dmat3(glm::cross(up, outward), up, outward));
        append(cube, face);
    }
    return cube;
}

Geometry makeCylinder() {
    constexpr int segments = 96;
    constexpr float radius = 0.69F;
    constexpr float repeats = 3;
    constexpr float halfHeight = glm::pi<float>() * radius / repeats; // So that the side shows whole squares.
    const Profile profile = roundedProfile({{{0, halfHeight}},
                                            {{radius, halfHeight}, bevelRadius},
                                            {{radius, -halfHeight}, bevelRadius},
                                            {{0, -halfHeight}}});
    const Profile top(profile.begin(), profile.begin() + 2);
    const Profile side(profile.begin() + 1, profile.end() - 1);
    const Profile bottom(profile.end() - 2, profile.end());

    const auto sideUv = [&](const ProfilePoint& point, float turn) {
        const float start = side.front().distance;
        return glm::vec2(repeats * turn, (point.distance - start) / (side.back().distance - start));
    };
    const auto capUv = [](const ProfilePoint& point, float turn) {
        const glm::vec3 offset = aroundY(turn) * point.position.x / (2 * halfHeight);
        return 0.5F + glm::vec2(offset.x, offset.z * point.normal.y);
    };
    Geometry cylinder = revolve(side, {segments, sideUv});
    append(cylinder, revolve(top, {segments, capUv}));
    append(cylinder, revolve(bottom, {segments, capUv}));
    return cylinder;
}

} // namespace nacre
