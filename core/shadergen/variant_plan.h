// Every variant that a project's materials can be asked for, and the programs that serve them: what a pack holds.
#pragma once

#include "core/material/project.h"
#include "core/shadergen/emit.h"

#include <functional>

namespace nacre {

/// Of the vertex stage's text and of the fragment stage's.
using ProgramHash = std::pair<std::uint64_t, std::uint64_t>;

/// Programs are one if this is equal.
ProgramHash hashOf(const ProgramSource& source);

struct VariantPlan {
    /// A feature set in one pipeline.
    struct Key {
        std::size_t program = 0;
        ProgramLayout layout;
    };

    /// A material at one quality, with its runtime switches set one way.
    struct Setting {
        ShaderGraph graph;
        std::size_t firstKey = 0;      ///< The keys of its pipelines follow each other.
        std::size_t pipelineCount = 0; ///< Of the plan's, the first so many serve it.
    };

    struct PlannedMaterial {
        Path file;
        std::string name;
        Material resolved;
        /// As MaterialSettings numbers them. None where a rule is broken.
        std::vector<std::optional<Setting>> settings;
    };

    /// The first variant that needed a program, from which its text can be generated again.
    struct Origin {
        std::size_t material = 0;
        std::size_t setting = 0;
        std::size_t pipeline = 0;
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

} // namespace nacre
