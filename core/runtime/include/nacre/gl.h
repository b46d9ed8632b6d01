// Draws with Nacre's materials in OpenGL 3.3 core.
#pragma once

#include <nacre/mesh.h>
#include <nacre/shading.h>

namespace nacre::gl {

/// The degree of anisotropic filtering for the current context: 1 where it is missing or runs on the CPU.
float usefulAnisotropy();

/// Owns the GL objects behind programs, textures and meshes. Each is made on first use, and shared by content.
/// Every call, the constructor and destructor included, needs the same context to be current.
class Device {
public:
    Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// Supplies blocks and textures to all later draws, by name: those of nacre/frame.h.
    Status share(const Bindings& bindings);
    /// The same for a texture that the game owns, such as its shadow map.
    void shareTexture(const std::string& name, std::uint32_t glTarget, std::uint32_t glTexture);

    /// Sets program, render state, blocks and textures, for a game that draws its own vertex arrays.
    Status bind(const Shading& shading);
    /// Binds, and draws one part; once for each matrix, if the mesh has an Instance stream.
    Status draw(const Shading& shading, const Mesh& mesh, const MeshPart& part);

private:
    struct Objects;
    std::unique_ptr<Objects> m_objects;
};

} // namespace nacre::gl
