// Scenes of squares and balls, each with a material of its own.
#pragma once

#include "tests/support/render_rig.h"

namespace nacre::test {

/// It faces +Z, and its UVs are those of the `plane` mesh.
struct Square {
    std::string material; ///< The text of its file.
    glm::vec3 center{0};
    float halfSide = 1;
    bool facesAway = false;
};

/// An unlit material. `more` are further features.
std::string flat(glm::dvec3 color, std::string_view more = {}, std::string_view nodes = {});

/// Builds with the keywords that a view needs, under a uniform environment of radiance 1. Throws Error.
class Stagehand {
public:
    const Scratch& scratch() const { return m_scratch; }

    Scene squares(const std::vector<Square>& squares, const View& view);
    Scene onMesh(const std::string& mesh, const std::string& material, const View& view);

private:
    Scene build(const std::string& mesh, const std::vector<std::string>& materials, const View& view);

    Scratch m_scratch;
    SceneBuilder m_builder;
};

/// The pixel in which a point of the world is seen.
glm::ivec2 pixelAt(const View& view, glm::dvec3 point);

/// On a thread of its own: beside Qt's GLX context, no EGL one can be current.
std::vector<QImage> throughOpenGl(const std::vector<Frame>& frames);

} // namespace nacre::test
