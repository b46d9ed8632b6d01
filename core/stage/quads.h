// Meshes of loose quads, which their vertex shaders place.
#pragma once

#include <nacre/mesh.h>

#include <glm/glm.hpp>

#include <memory>
#include <span>

namespace nacre {

inline constexpr std::uint32_t indicesPerQuad = 6;

/// Each of a quad's vertices has its `place` as position, its `traits` as colour, and its corner, 0 or 1 on each axis,
/// as first UV.
struct Quad {
    glm::vec3 place{0};
    glm::vec4 traits{0};
};

/// With one part.
std::shared_ptr<const Mesh> meshOfQuads(std::span<const Quad> quads);

} // namespace nacre
