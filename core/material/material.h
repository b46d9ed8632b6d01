// A material as a plain, copyable value: what a .nmat file holds.
#pragma once

#include "core/base/diagnostic.h"
#include "core/schema/definition.h"
#include "core/texture/recipe.h"

#include <map>

namespace nacre {

inline constexpr Names<Channel, 4> channelNames{{"r", "g", "b", "a"}};

enum class ColorSpace { Srgb, Linear };

/// As in glTF's KHR_texture_transform: tiling, then rotation, then offset.
struct UvTransform {
    glm::dvec2 tiling{1};
    glm::dvec2 offset{0};
    double rotationDegrees = 0;

    bool operator==(const UvTransform&) const = default;
};

struct TextureInput {
    Path file;                            ///< Absolute. Files store it relative to the material.
    std::optional<Channel> channel;       ///< For a number: red unless given. On another input it gives a grey.
    Constant factor = 1;                  ///< Multiplies the linear value. Normal maps have none.
    int uvSet = 0;                        ///< 0 to 3.
    std::optional<ColorSpace> colorSpace; ///< Unless given: sRGB for a colour, linear for the rest.
    bool invert = false;
    bool flipGreen = false; ///< The file is a green-down (DirectX) normal map.
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter filter = Filter::Linear;
    std::optional<UvTransform> transform; ///< Of this texture alone, after that of the `uv` feature.
    Compression compression = Compression::Standard;
    bool inAtlas = false; ///< It does not tile, and a pack may put it on one sheet with others.

    bool operator==(const TextureInput&) const = default;
};

struct Wire {
    std::string node;
    std::string output; ///< Empty for the node's first.

    bool operator==(const Wire&) const = default;
};

/// Something in a file that makes no sense to this release. It has no effect, and is saved as it was.
struct Unreadable {
    std::string json;
    std::string reason;

    bool operator==(const Unreadable& other) const { return json == other.json; }
};

using Input = std::variant<Constant, bool, Choice, Text, Ramp, Draft, TextureInput, Wire, Unreadable>;
using Inputs = std::map<std::string, Input>;

/// What features and nodes have in common: each is a box in the graph.
struct Block {
    Inputs inputs; ///< Those that are left out take their defaults.
    std::optional<glm::dvec2> position;

    bool operator==(const Block&) const = default;
};

inline constexpr Names<SwitchKind, 3> switchKindNames{{"static", "runtime", "dynamic"}};

struct Feature : Block {
    bool enabled = true;
    std::optional<SwitchKind> switchKind; ///< Unless given: the parent's, or static.

    bool operator==(const Feature&) const = default;
};

struct Node : Block {
    std::string type;            ///< Empty where it only overrides inputs of the parent's node.
    std::optional<bool> enabled; ///< Unless given: as the parent's node, or on.

    /// A muted node hands its first input on, or else counts as not wired.
    bool isMuted() const { return !enabled.value_or(true); }

    bool operator==(const Node&) const = default;
};

/// A titled area behind the boxes of the graph.
struct GraphFrame {
    std::string text; ///< The first line is the title, and the rest a comment.
    glm::dvec2 position{0};
    glm::dvec2 size{0};
    std::optional<Constant> color;

    bool operator==(const GraphFrame&) const = default;
};

/// Names a feature or a node within a material.
struct BlockId {
    DefinitionKind kind = DefinitionKind::Feature;
    std::string id;

    auto operator<=>(const BlockId&) const = default;
};

struct InputAddress {
    BlockId block;
    std::string input;

    auto operator<=>(const InputAddress&) const = default;
};

/// "features.surface" and "features.surface.roughness": places in the file, for messages.
std::string placeOf(const BlockId& block);
std::string placeOf(const InputAddress& address);

struct Material {
    std::optional<Path> parent; ///< Absolute.
    std::map<std::string, Feature> features;
    std::map<std::string, Node> nodes;
    std::map<std::string, GraphFrame> frames;
    std::map<std::string, Unreadable> extras; ///< Other top-level members.

    const Block* find(const BlockId& block) const;
    /// Null where the input is left out.
    const Input* find(const InputAddress& address) const;

    bool operator==(const Material&) const = default;
};

/// Calls `visit(BlockId, Block&)` for each feature and node of a Material or a const Material.
template <typename AnyMaterial, typename Visitor>
void forEachBlock(AnyMaterial& material, Visitor visit) {
    for (auto& [id, feature] : material.features) {
        visit(BlockId{DefinitionKind::Feature, id}, feature);
    }
    for (auto& [id, node] : material.nodes) {
        visit(BlockId{DefinitionKind::Node, id}, node);
    }
}

/// Calls `visit(InputAddress, TextureInput&)` for each texture that the material itself names, in use or not.
template <typename AnyMaterial, typename Visitor>
void forEachTexture(AnyMaterial& material, Visitor visit) {
    forEachBlock(material, [&](const BlockId& id, auto& block) {
        for (auto& [name, input] : block.inputs) {
            if (auto* texture = std::get_if<TextureInput>(&input)) {
                visit(InputAddress{id, name}, *texture);
            }
        }
    });
}

/// Copies of those textures.
std::map<InputAddress, TextureInput> texturesOf(const Material& material);

/// `child` laid over `parent`, input by input.
Material inherit(Material parent, const Material& child);

} // namespace nacre
