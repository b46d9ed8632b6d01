// A camera that circles a point. Its lengths are in radii of the mesh, so that it suits a model of any size.
#pragma once

#include "core/stage/view.h"

#include <nacre/mesh.h>

namespace nacre {

struct OrbitCamera {
    static constexpr float steepestDegrees = 89;
    static constexpr float nearest = 0.01F;
    static constexpr float farthest = 30;

    float yawDegrees = 18;
    float pitchDegrees = 14;
    float distance = 1.06F; ///< As a share of the distance at which the mesh just fits.
    glm::vec3 offset{0};    ///< Of the point, from the mesh's centre.
    float fovDegrees = 30;
    float turntableDegrees = 0;

    /// Moves are in heights of the viewport, with y down.
    void orbit(const glm::vec2& move);
    void pan(const glm::vec2& move);
    void zoom(float factor);

    /// Sets the view's eye, target and field of view, and turns the turntable. Its size and its lighting must be set.
    void aim(View& view, const Mesh& mesh) const;
    /// From the camera's space to that of the lamps, which is the world's until the turntable turns.
    glm::mat3 axes() const;

    bool operator==(const OrbitCamera&) const = default;
};

} // namespace nacre
