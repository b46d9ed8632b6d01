// Fits the key light's view to the part of a mesh that the camera sees.
#pragma once

#include "core/stage/camera.h"

namespace nacre {

inline constexpr int shadowMapSide = 1024;

struct ShadowSubject {
    const Mesh& mesh;
    float reach = 0;         ///< How far materials may move the vertices.
    bool showsBacks = false; ///< Whether any material draws back faces.
    bool onGround = false;   ///< Then the shadows of parts that are out of view may be in it.
};

/// From world space to the light's clip space. Its depth always spans the whole mesh, so that casters out of view count
/// and a bias keeps its meaning. Its place and size change in steps, so that edges do not crawl as the camera moves.
glm::mat4 fitShadowFrustum(const ShadowSubject& subject, const Camera& camera, glm::vec3 toLight);

/// The same from a point or a spot. It holds the whole mesh, if the lamp is outside the sphere around that.
glm::mat4 lampFrustum(const ShadowSubject& subject, glm::vec3 lamp);

} // namespace nacre
