// Places the camera for a view of a mesh.
#pragma once

#include "core/stage/view.h"

#include <nacre/mesh.h>

namespace nacre {

struct Camera {
    glm::vec3 eye;
    glm::mat4 worldToView;
    glm::mat4 projection; ///< Its depth range hugs the mesh.
};

/// From how far away a sphere just fits the view, with a small margin.
float framingDistance(float radius, const View& view);

/// `reach` is how far materials may move the vertices. Throws Error where the eye is at the target.
Camera placeCamera(const View& view, const Mesh& mesh, float reach = 0);

/// The size of the frame that draws the view's portion.
glm::ivec2 portionSize(const View& view);

/// `camera`, narrowed to the view's portion and shifted for its step.
Camera narrowToPortion(Camera camera, const View& view);

} // namespace nacre
