// Every variant that a project's materials can be asked for, and the programs that serve them. The counts on screen
// and the contents of a pack both come from this one plan.
#pragma once

#include "core/material/project.h"
#include "core/shadergen/emit.h"

#include <functional>

namespace nacre {

/// Of the vertex stage's text and of the fragment stage's.
using ProgramHash = std::pair<std::uint64_t, std::uint64_t>;

struct VariantPlan {
    /// A feature set in one pipeline.
    struct Key {
        std::size_t program = 0;
        ProgramLayout layout;
    };

    /// A material with its runtime switches set one way.
    struct Setting {
        ShaderGraph graph;
        std::size_t firstKey = 0; ///< The keys of its pipelines follow each other.
    };

    struct PlannedMaterial {
        Path file;
        std::string name;
        Material resolved;
        /// By a mask with one bit for each runtime switch, in the schema's order. None where a rule is broken.
        std::vector<std::optional<Setting>> settings;
    };

    /// The first variant that needed a program, from which its text can be generated again.
    struct Origin {
        std::size_t material = 0;
        std::size_t setting = 0;
        std::size_t pipeline = 0;
        ProgramHash code;
    };

    std::shared_ptr<const Schema> schema;
    std::vector<Pipeline> pipelines;
    std::vector<PlannedMaterial> materials; ///< Sorted by name.
    std::vector<Key> keys;
    std::vector<Origin> programs;

    ProgramSource sourceOf(std::size_t program) const;

    void forEachVariant(const std::function<void(const Path& material, const ShaderGraph&, const Key&)>& visit) const;
    /// Once for each input of each material whose texture some variant reads.
    void forEachTexture(const std::function<void(const Path& material, const TextureValue&)>& visit) const;
};

/// Members that cannot be resolved, or that have too many runtime switches, are left out: validation names them.
/// Throws Error as soon as there are more programs than `programLimit`.
VariantPlan planVariants(const Project& project, std::optional<std::size_t> programLimit = {});

struct VariantCounts {
    struct PerMaterial {
        std::string name;
        std::size_t needed = 0;
        std::size_t programs = 0;
    };

    std::string possible = "0"; ///< In decimal digits.
    std::size_t needed = 0;
    std::size_t programs = 0;
    std::vector<PerMaterial> materials;
};

VariantCounts countVariants(const VariantPlan& plan, const ProjectSettings& settings);

} // namespace nacre
