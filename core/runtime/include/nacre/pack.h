// Reads a .npack file.
#pragma once

#include <nacre/environment.h>
#include <nacre/material_instance.h>
#include <nacre/mesh.h>
#include <nacre/probe_column.h>

#include <filesystem>

namespace nacre {

struct PackedMaterial {
    std::string name;
    std::vector<FeatureSwitch> features; ///< Those that are on, or that the game may flip.
};

struct PackContents {
    std::uint32_t version = 0;
    std::uint64_t bytes = 0;
    std::size_t programs = 0; ///< Those of the materials. The viewer's are not counted.
    std::vector<Target> targets;
    std::vector<std::string> passes;
    std::vector<std::string> keywords;
    std::vector<PackedMaterial> materials;
    std::vector<std::string> environments;
    std::vector<std::string> meshes;
    std::vector<std::string> qualities{"full"}; ///< And the project's tiers.
};

/// A PipelineRequest and a setting of the switches in one.
struct VariantRequest {
    Target target = Target::Gl33;
    std::string pass = "forward";
    std::vector<std::string> keywords; ///< One that does not affect the pass is ignored.
    std::vector<std::string> enable;   ///< Features; the rest stay as the artist left them.
    std::vector<std::string> disable;
    std::string quality = "full"; ///< Or one of the project's tiers.
};

/// Cheap to copy, and safe to read from several threads. The index's checksum is checked on opening, and each
/// material, program and blob on its first use. Whatever is not in the pack is a Failure that names it, never a
/// stand-in.
class Pack {
public:
    /// Maps the file into memory. While it is open, it may be replaced by renaming, but not be written over.
    static Result<Pack> open(const std::filesystem::path& file);
    /// `data` must be aligned to 8 bytes.
    static Result<Pack> fromMemory(std::shared_ptr<const std::uint8_t> data, std::size_t size);
    /// Takes a copy, so `data` need be neither aligned nor kept.
    static Result<Pack> copyOf(const void* data, std::size_t size);

    PackContents contents() const;
    /// Checks every material, program and blob now.
    Status verify() const;

    /// A new instance, as the artist left it. The name is the material's path in the project, without .nmat.
    Result<MaterialInstance> material(std::string_view name) const;
    Result<PipelineKey> pipeline(const PipelineRequest& request = {}) const;
    /// For warm-up: those of all materials.
    Result<std::vector<ProgramHandle>> programs(Target target) const;
    /// It lasts while the pack or any instance from it lives. Only the first call for a handle allocates.
    Result<const Program*> program(ProgramHandle handle) const;
    /// `material`, `pipeline`, and the instance's `enable` and `shading` in one call.
    Result<Shading> shading(std::string_view material, const VariantRequest& request = {}) const;

    Result<Blob> dfgTable() const;
    /// An empty name means the first.
    Result<Environment> environment(std::string_view name = {}) const;
    Result<Mesh> mesh(std::string_view name = {}) const;
    /// The project's light probes. The default column, if it set none.
    Result<ProbeColumn> probeColumn() const;
    /// A program that shows materials rather than being one: the background, or a tone map.
    Result<Program> viewerProgram(std::string_view name, Target target) const;

private:
    friend class PackModels;
    friend class PackReflection;

    explicit Pack(std::shared_ptr<const PackFile> file) : m_file(std::move(file)) {}

    std::shared_ptr<const PackFile> m_file;
};

} // namespace nacre
