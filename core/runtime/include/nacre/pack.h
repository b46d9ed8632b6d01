// Reads a .npack file.
#pragma once

#include <nacre/environment.h>
#include <nacre/mesh.h>
#include <nacre/probe_column.h>
#include <nacre/shading.h>

#include <filesystem>

namespace nacre {

class PackFile;

struct FeatureSwitch {
    std::string id;
    bool enabled = true;
    SwitchKind kind = SwitchKind::Static;
};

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

struct VariantRequest {
    Target target = Target::Gl33;
    std::string pass = "forward";
    std::vector<std::string> keywords; ///< One that does not affect the pass is ignored.
    std::vector<std::string> enable;   ///< Features; the rest stay as the artist left them.
    std::vector<std::string> disable;
    std::string quality = "full"; ///< Or one of the project's tiers.
};

/// Cheap to copy, and safe to read from several threads. The index is checked on opening, and each blob on its first
/// use. Whatever is not in the pack is a Failure that names it, never a stand-in.
class Pack {
public:
    /// Maps the file into memory.
    static Result<Pack> open(const std::filesystem::path& file);
    /// `data` must be aligned to 8 bytes.
    static Result<Pack> fromMemory(std::shared_ptr<const std::uint8_t> data, std::size_t size);

    PackContents contents() const;
    /// Checks every blob now.
    Status verify() const;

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
    explicit Pack(std::shared_ptr<const PackFile> file) : m_file(std::move(file)) {}

    std::shared_ptr<const PackFile> m_file;
};

} // namespace nacre
