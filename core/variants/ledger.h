// Which programs each material needs, kept so that an edit costs only the materials that it touches.
#pragma once

#include "core/material/project.h"
#include "core/shadergen/program_digest.h"

#include <unordered_map>

namespace nacre {

struct VariantCounts {
    std::string possible = "0"; ///< In decimal digits.
    std::size_t needed = 0;
    std::size_t programs = 0;
};

/// What all materials with one structure key have in common.
struct Structure {
    FeatureSet features;
    std::vector<ProgramHash> programs;  ///< By pipeline.
    std::set<std::size_t> texturesRead; ///< By some program, in ShaderGraph::textures.
};

struct LedgerEntry {
    struct Setting {
        std::size_t number = 0; ///< As in MaterialSettings.
        const Structure* structure = nullptr;
    };

    Path file;
    std::string name;
    std::vector<Path> ancestry;
    std::shared_ptr<const Material> resolved; ///< An empty one where it cannot be resolved.
    std::vector<Setting> settings;            ///< None where the material cannot be resolved.
    std::set<const Structure*> structures;    ///< Those of the settings.
    std::vector<ProgramHash> programs;        ///< Each once.
    std::map<std::string, TextureValue> maps; ///< The textures that some program reads, by place.
    Diagnostics problems;                     ///< From validation.
};

/// It never changes, so any thread may read it. It counts by the same keys and hashes as `planVariants`.
class VariantLedger {
public:
    using Entries = std::vector<std::shared_ptr<const LedgerEntry>>;

    /// A program, by the first variant that needs it.
    struct ProgramUse {
        ProgramHash hash;
        std::size_t setting = 0;
        std::size_t pipeline = 0;
        std::vector<const LedgerEntry*> users; ///< The first is that of `setting`.
    };

    struct Trial {
        int programs = 0; ///< How many more the project would ship; negative for fewer.
        Entries before;   ///< The edited materials and their instances.
        Entries after;
    };

    /// What is as it was in `previous` is taken from there.
    explicit VariantLedger(Project project, const VariantLedger* previous = nullptr);

    const Project& project() const { return m_project; }
    const std::vector<Pipeline>& pipelines() const;
    /// One for each member, in their order.
    const Entries& entries() const { return m_entries; }
    const VariantCounts& counts() const { return m_counts; }
    /// Those that `validateProject` finds.
    Diagnostics problems() const;

    std::vector<ProgramUse> programs() const;
    ShaderGraph graphOf(const ProgramUse& program) const;
    ProgramSource sourceOf(const ProgramUse& program) const;

    /// What it would be like with these materials in place of those files.
    Trial tryOut(const std::map<Path, Material>& edited) const;

private:
    class Structures;

    void takeUnchanged(const VariantLedger& previous);
    void count(const VariantLedger* previous);
    LedgerEntry enter(const Project& project, const Path& file) const;

    Project m_project;
    std::shared_ptr<Structures> m_structures; ///< Shared by ledgers with the same schema and settings.
    Entries m_entries;
    /// For each file, the numbers of the entries that inherit from it.
    std::unordered_map<Path::string_type, std::vector<std::size_t>> m_heirs;
    std::map<ProgramHash, std::size_t> m_users;
    VariantCounts m_counts;
};

} // namespace nacre
