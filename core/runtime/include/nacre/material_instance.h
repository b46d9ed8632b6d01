// One of a pack's materials, with the values and switches that the game has given it.
#pragma once

#include <nacre/pipeline.h>

#include <array>

namespace nacre {

class Pack;
class PackFile;
struct LoadedBindings;
struct LoadedMaterial;

struct FeatureSwitch {
    std::string id;
    bool enabled = true;
    SwitchKind kind = SwitchKind::Static;
};

/// A hash of a parameter's name. So it serves every material that has the parameter, in any pack.
enum class ParameterHandle : std::uint64_t {};

/// One to four numbers. Colours are linear.
struct ParameterValue {
    std::array<float, 4> floats{};
    std::uint32_t count = 0;

    ParameterValue() = default;
    ParameterValue(float x) : floats{x}, count(1) {}
    ParameterValue(float x, float y) : floats{x, y}, count(2) {}
    ParameterValue(float x, float y, float z) : floats{x, y, z}, count(3) {}
    ParameterValue(float x, float y, float z, float w) : floats{x, y, z, w}, count(4) {}
};

struct MaterialParameter {
    std::string name; ///< As Parameter::name.
    ParameterHandle handle{};
    ParameterValue value; ///< The artist's, at full quality.
};

/// What a look-up gives. It is valid while its pack or any instance from that pack lives.
struct MaterialVariant {
    ProgramHandle program;
    RenderState state;
    std::uint32_t uniformBytes = 0; ///< The size of the block "Material"; 0 where the program has none.
    /// Opaque. Variants that agree in it have the same textures and the same layout of the block.
    const LoadedBindings* bindings = nullptr;
};

/// From Pack::material. A copy is a further instance: it shares the pack's data, and holds only what the game has
/// changed. An instance keeps its pack open. Its const calls are safe from several threads.
class MaterialInstance {
public:
    const std::string& name() const;
    /// Those that are on or that the game may flip, as the artist left them.
    const std::vector<FeatureSwitch>& features() const;
    /// Those of every variant, sorted by name.
    const std::vector<MaterialParameter>& parameters() const;

    Result<ParameterHandle> parameter(std::string_view name) const;
    /// The value holds in every pass, quality and setting of the switches. Only a parameter's first change allocates.
    Status set(ParameterHandle handle, const ParameterValue& value);
    Status set(std::string_view name, const ParameterValue& value);
    Result<ParameterValue> get(ParameterHandle handle) const;
    /// Flips a runtime or dynamic switch. Asking for what a static one is already does no harm.
    Status enable(std::string_view feature, bool isOn = true);
    /// Goes back to the artist's values and switches.
    void reset();

    /// The look-up for each draw. It allocates nothing, unless it fails.
    Result<MaterialVariant> variant(const PipelineKey& pipeline) const;
    /// For warm-up: the variant of each setting of the runtime switches that can draw in this pipeline.
    Result<std::vector<MaterialVariant>> variants(const PipelineKey& pipeline) const;

    /// The same as Pack::program.
    Result<const Program*> program(const MaterialVariant& variant) const;
    /// Their bytes are checked on first use. The list lasts as long as the variant.
    Result<const std::vector<TextureBinding>*> textures(const MaterialVariant& variant) const;
    /// Fills `variant.uniformBytes` bytes at `block`, which may be a mapped buffer: it is never read.
    void writeUniforms(const MaterialVariant& variant, void* block) const;
    /// The four calls above in one, as a copy that stands by itself.
    Result<Shading> shading(const PipelineKey& pipeline) const;

    /// The material of this name in another pack, with all that the game has changed here. It fails if that pack lacks
    /// the material, or cannot flip a switch as the game has. A value that it has no use for is kept for a later pack.
    Result<MaterialInstance> movedTo(const Pack& pack) const;

private:
    friend class Pack;

    struct ChangedValue {
        ParameterHandle handle{};
        ParameterValue value;
    };

    MaterialInstance(std::shared_ptr<const PackFile> file, const LoadedMaterial& material);
    void change(ParameterHandle handle, const ParameterValue& value);

    std::shared_ptr<const PackFile> m_file;
    const LoadedMaterial* m_material;
    std::uint32_t m_switchMask;
    std::vector<ChangedValue> m_values;
    std::vector<FeatureSwitch> m_flips;
};

} // namespace nacre
