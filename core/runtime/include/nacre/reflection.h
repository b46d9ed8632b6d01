// What a game needs to bind a pack's programs in Direct3D and Metal, and to lay out their vertex input in any API.
#pragma once

#include <nacre/pack.h>

namespace nacre {

/// Where one stage finds a block or a texture.
struct Slot {
    std::string name; ///< As in Program::resources and Bindings.
    ResourceKind kind = ResourceKind::UniformBlock;
    /// Of a block: register b in HLSL, buffer in Metal. Of a texture: registers t and s; texture and sampler.
    std::uint32_t index = 0;

    bool operator==(const Slot& other) const {
        return name == other.name && kind == other.kind && index == other.index;
    }
};

struct StageReflection {
    std::string entryPoint;
    std::vector<Slot> slots;
};

/// 32-bit floats. Location N is the semantic TEXCOORDN in HLSL, and attribute(N) in Metal.
struct VertexInput {
    std::string name;
    std::uint32_t location = 0; ///< An Attribute.
    std::uint32_t components = 0;
    std::uint32_t columns = 1; ///< Each takes a location.
};

struct Reflection {
    StageReflection vertex;
    StageReflection fragment;
    std::vector<VertexInput> inputs; ///< Only those that the program reads, by location.
};

constexpr const char* vertexEntryPoint(Target target) {
    return target == Target::Metal ? "vertexMain" : "main";
}

constexpr const char* fragmentEntryPoint(Target target) {
    return target == Target::Metal ? "fragmentMain" : "main";
}

/// A game that draws with OpenGL has no need of it.
class PackReflection {
public:
    explicit PackReflection(Pack pack) : m_pack(std::move(pack)) {}
    static Result<PackReflection> open(const std::filesystem::path& file);
    static Result<PackReflection> fromMemory(std::shared_ptr<const std::uint8_t> data, std::size_t size);

    Result<Reflection> program(ProgramHandle handle) const;
    /// Of the program that Pack::shading gives for the same arguments.
    Result<Reflection> program(std::string_view material, const VariantRequest& request = {}) const;
    Result<Reflection> viewerProgram(std::string_view name, Target target) const;

private:
    Pack m_pack;
};

} // namespace nacre
