// Draws with Nacre's materials in OpenGL 3.3 core and OpenGL ES 3.0.
#pragma once

#include <nacre/material_instance.h>
#include <nacre/mesh.h>

namespace nacre::gl {

/// The target whose programs the current context runs: Gl33 or Gles30.
Target currentTarget();
/// Whether the current context can read textures of this format.
bool supports(TextureFormat format);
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

    /// Supplies blocks and textures to all later draws, by name: those of nacre/frame.h. A block that is too short is
    /// refused, except that "Skin" may end after the last joint in use.
    Status share(const Bindings& bindings);
    /// The same for a texture that the game owns, such as its shadow map.
    void shareTexture(const std::string& name, std::uint32_t glTarget, std::uint32_t glTexture);

    /// Links the program now, so that no draw has to.
    Status warm(const Program& program);
    /// Links the programs and uploads the textures of every setting of the material's switches in this pipeline.
    Status warm(const MaterialInstance& material, const PipelineKey& pipeline);
    /// Deletes the programs, textures and meshes that nothing has used or warmed since the call before: what a replaced
    /// pack or a finished level left behind. One that is wanted after all is made again.
    void trim();

    /// Sets program, render state, blocks and textures, for a game that draws its own vertex arrays.
    Status bind(const MaterialInstance& material, const PipelineKey& pipeline);
    Status bind(const Shading& shading);
    /// Binds, and draws one part; once for each matrix, if the mesh has an Instance stream.
    Status draw(const MaterialInstance& material, const PipelineKey& pipeline, const Mesh& mesh, const MeshPart& part);
    Status draw(const Shading& shading, const Mesh& mesh, const MeshPart& part);

private:
    struct Objects;
    std::unique_ptr<Objects> m_objects;
};

} // namespace nacre::gl
