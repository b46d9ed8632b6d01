// Every variant that a project's materials can be asked for, and the programs that serve them: what a pack holds.
#pragma once

#include "core/material/project.h"
#include "core/shadergen/emit.h"

#include <functional>

namespace nacre {

struct VariantPlan {
    /// A feature set in one pipeline.
    struct Key {
        std::size_t program = 0;
        ProgramLayout layout;
    };

    /// A material at one quality, with its runtime switches set one way.
    struct Setting {
        /// Shared by all settings of one structure and the same places. Its values, images and state are not this
        /// one's.
        std::shared_ptr<const ShaderGraph> shape;
        std::vector<glm::vec3> values;     ///< Of the shape's uniforms.
        std::vector<std::size_t> textures; ///< The shape's, among those of the material.
        std::vector<RenderState> states;   ///< For each pipeline that serves it: the first so many of the plan's.
        std::size_t firstKey = 0;          ///< The keys of those pipelines follow each other.
    };

    struct PlannedMaterial {
        Path file;
        std::string name;
        std::shared_ptr<const Material> resolved;
        /// As MaterialSettings numbers them. None where a rule is broken.
        std::vector<std::optional<Setting>> settings;
        std::vector<TextureValue> textures; ///< Those of all settings, each once.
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

    void forEachVariant(const std::function<void(const PlannedMaterial&, const Setting&, const Key&)>& visit) const;
    /// Once for each input of each material whose texture some variant reads.
    void forEachTexture(const std::function<void(const Path& material, const TextureValue&)>& visit) const;
};

/// Members that cannot be resolved, or that have too many runtime switches, are left out: validation names them.
/// Throws Error as soon as there are more programs than `programLimit`.
VariantPlan planVariants(const Project& project, std::optional<std::size_t> programLimit = {});

} // namespace nacre
