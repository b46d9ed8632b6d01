// Sorts a material's features into those that glTF carries, those that are baked and those that are lost.
#pragma once

#include "core/bake/surface_program.h"
#include "core/interchange/gltf_mapping.h"

namespace nacre {

/// It points into the Schema that it was made with.
struct ExportPlan {
    /// `material` has its parents resolved, and stands in `file`. No image is read, and nothing is drawn.
    ExportPlan(Material material, const Schema& schema, const Path& file);

    const Definition& definitionOf(const std::string& feature) const;
    /// As the material has it, or the default.
    Input valueOf(const std::string& feature, const std::string& input) const;

    /// Adds a loss: the feature's label, and then `rest`.
    void lose(const std::string& feature, const std::string& rest);
    /// The same about one input.
    void lose(const std::string& feature, const std::string& input, const std::string& rest);

    /// Its switched features are the painters: those that reach glTF only by way of a bake.
    BakeSubject subject;
    std::vector<const GltfSection*> sections;
    FeatureSet carried; ///< The features of `sections` that are on. The others are there for the painters' sake.
    Diagnostics losses;
};

} // namespace nacre
