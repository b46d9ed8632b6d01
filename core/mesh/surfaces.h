// What the built-in meshes are made with: grids, rounded profiles and a lathe.
#pragma once

#include "core/mesh/geometry.h"

#include <functional>

namespace nacre {

inline float fraction(int step, int stepCount) {
    return static_cast<float>(step) / static_cast<float>(stepCount);
}

struct SurfacePoint {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

/// A sheet of `size` vertices. Seen from its front, columns run to the right and rows run down.
/// Triangles with two corners in one place, as at a pole, are left out.
Geometry makeGrid(glm::ivec2 size, const std::function<SurfacePoint(int column, int row)>& pointAt);

struct ProfileCorner {
    glm::vec2 position;
    float radius = 0; ///< Of the arc that rounds it. The first and the last corner are not rounded.
};

struct ProfilePoint {
    glm::vec2 position;
    glm::vec2 normal; ///< To the left of the way along the profile.
    float distance;   ///< Along the profile.
};

using Profile = std::vector<ProfilePoint>;

/// Straight lines between the corners, joined by arcs.
Profile roundedProfile(const std::vector<ProfileCorner>& corners);

/// Part of a circle around the origin, clockwise between two angles from +Y.
Profile arcProfile(float radius, glm::vec2 radians, int segments);

/// The level direction at a share of a full turn, which starts at the back (-Z) and passes the front from left to
/// right.
glm::vec3 aroundY(float turn);

/// Where a (radius, height) comes to lie at a share of a full turn.
glm::vec3 turnAroundY(const glm::vec2& point, float turn);

struct Lathe {
    int segments;
    /// The UV of a profile's point at a share of the full turn.
    std::function<glm::vec2(const ProfilePoint&, float turn)> uvAt;
};

/// Turns a profile of (radius, height), which runs from top to bottom, around the Y axis.
Geometry revolve(const Profile& profile, const Lathe& lathe);

} // namespace nacre
