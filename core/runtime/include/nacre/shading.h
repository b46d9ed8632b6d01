// All that a graphics API needs to draw with one variant of a material.
#pragma once

#include <nacre/render_state.h>
#include <nacre/texture.h>

namespace nacre {

enum class Target : std::uint8_t {
    Gl33,   ///< GLSL 330 text.
    Vulkan, ///< SPIR-V 1.0.
    Gles30, ///< GLSL ES 300 text.
    Hlsl,   ///< HLSL text.
    Metal,  ///< Metal Shading Language text.
};

enum class SwitchKind : std::uint8_t {
    Static,  ///< Compiled in or out.
    Runtime, ///< The game may flip it, and both sides ship.
    Dynamic, ///< The game may flip it, through a uniform branch.
};

enum class ResourceKind : std::uint8_t { UniformBlock, Texture };

/// Something that a program reads. OpenGL binds it by name; Vulkan by set and binding.
struct Resource {
    std::string name;
    ResourceKind kind = ResourceKind::UniformBlock;
    std::uint32_t set = 0;
    std::uint32_t binding = 0;
};

struct Program {
    Blob vertex;
    Blob fragment;
    std::vector<Resource> resources;
};

/// The bytes for the shader's std140 block of that name.
struct UniformBlock {
    std::string name;
    std::vector<std::uint8_t> bytes;
};

struct Bindings {
    std::vector<UniformBlock> blocks;
    std::vector<TextureBinding> textures;
};

/// Where a value lies in the block named "Material".
struct Parameter {
    std::string name; ///< Its place in the .nmat file, such as "features.surface.roughness"; or "parameters.NAME".
    std::uint32_t offset = 0;
    std::uint32_t floats = 1;
};

struct Shading {
    Program program;
    RenderState state;
    Bindings bindings; ///< The material's own. The game supplies those of nacre/frame.h.
    std::vector<Parameter> parameters;

    /// False, and no change, unless this variant has a parameter of that name and size.
    bool set(std::string_view parameter, std::initializer_list<float> values);
};

inline constexpr const char* materialBlockName = "Material";

} // namespace nacre
