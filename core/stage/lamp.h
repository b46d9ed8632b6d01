// A lamp and the ground as an artist sets them: about the mesh, so that they suit a model of any size.
#pragma once

#include "core/base/names.h"

#include <nacre/lamp.h>

#include <glm/glm.hpp>

namespace nacre {

inline constexpr Names<LampRole, 3> lampRoleNames{{"key", "fill", "rim"}};
inline constexpr Names<LampKind, 3> lampKindNames{{"directional", "point", "spot"}};

/// It adds to the environment, and is aimed at the mesh's centre.
struct Lamp {
    glm::vec3 toLight{-0.64F, 0.6F, 0.48F}; ///< In world space, of any length but zero.
    float intensity = 3;                    ///< The irradiance on a surface that faces it at the mesh's centre.
    LampKind kind = LampKind::Directional;
    std::optional<float> kelvin; ///< Unless given, the light is white before `color` filters it.
    glm::vec3 color{1};
    float distance = 3;     ///< Of a point or a spot, in radii of the mesh.
    float coneDegrees = 40; ///< A spot's whole width.
    float softness = 0.5F;  ///< The share of that width over which it fades.

    bool operator==(const Lamp&) const = default;
};

/// A floor under the mesh, of which only the shadows show.
struct Ground {
    float opacity = 0.8F; ///< Of a shadow that no light reaches.

    bool operator==(const Ground&) const = default;
};

} // namespace nacre
