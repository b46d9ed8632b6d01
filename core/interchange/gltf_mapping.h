// Which member of a glTF material stands for which input: resources/gltf-materials.json, for import and export alike.
#pragma once

#include "core/material/material.h"
#include "core/schema/json.h"

namespace nacre {

/// What an export names as its generator, and by which an import knows one.
inline constexpr const char* gltfGenerator = "Nacre";

/// A place in the JSON of a glTF material. Empty for none.
using GltfPlace = Json::json_pointer;

enum class GltfUnit {
    Same,
    Radians, ///< The input is in degrees.
    Mesh,    ///< A length that the node's scale applies to. The input is in world units.
};

/// The input's value is the factor times the texture. A member may lack either.
struct GltfMember {
    std::string input;
    GltfPlace factor{""};
    std::optional<double> defaultFactor; ///< What glTF takes for each component of a factor that is left out.
    Range range{0, 1};                   ///< What glTF allows for the factor.
    GltfUnit unit = GltfUnit::Same;
    std::optional<double> zeroMeans;
    GltfPlace texture{""};
    std::optional<Channel> channel; ///< For a number. Other types start at red.
    std::vector<GltfPlace> needs;   ///< It is read only if these are there, and not zero.

    std::map<std::string, std::string> options; ///< For a choice: glTF's word for each option that it has.
    std::string otherwise;                      ///< The nearest word for the rest.

    std::string bake;   ///< The function of shaders/post/bake.glsl that gives it. Empty for the input as it is.
    std::string scales; ///< Another input of the feature, whose `bake` takes this one in.
};

/// What one feature has to do with glTF's core, or with one extension.
struct GltfSection {
    std::string feature;
    std::string extension;
    std::vector<GltfPlace> needs;               ///< As for a member. The extension is among them.
    std::map<std::string, std::string> choices; ///< The options that the feature has where this section applies.
    std::vector<GltfMember> members;
    bool isPainted = false;         ///< Other features may fill it in, even while its own is off.
    std::vector<std::string> keeps; ///< Unless empty: the only other features that still show beside it.
};

const std::vector<GltfSection>& gltfSections();

/// Whether a section or a member lies in that extension.
bool isMappedExtension(const std::string& name);

/// Whether, as the `uv` feature, it would turn or mirror the tangent frame. KHR_texture_transform never does.
bool turnsTangents(const UvTransform& transform);

} // namespace nacre
