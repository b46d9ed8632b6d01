// A camera that circles a point. Its lengths are in radii of the mesh, so that it suits a model of any size.
#pragma once

#include "core/stage/view.h"

#include <nacre/mesh.h>

namespace nacre {

class OrbitCamera {
public:
    static constexpr float fovDegrees = 30;

    /// Moves are in heights of the viewport, with y down.
    void orbit(const glm::vec2& move);
    void pan(const glm::vec2& move);
    void zoom(float factor);

    /// Sets the view's eye, target and field of view. Its size must be set.
    void aim(View& view, const Mesh& mesh) const;
    /// From the camera's space to the world's.
    glm::mat3 axes() const;

private:
    float m_yawDegrees = 18;
    float m_pitchDegrees = 14;
    float m_distance = 1.06F; ///< As a share of the distance at which the mesh just fits.
    glm::vec3 m_offset{0};
};

} // namespace nacre
