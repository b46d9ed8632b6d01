// What one JSON file in shaders/ declares. Panel, validation, code generation and counting all derive from this.
#pragma once

#include "core/schema/value.h"

#include <nacre/shading.h>

#include <bitset>
#include <limits>
#include <map>
#include <memory>

namespace nacre {

enum class DefinitionKind {
    Feature, ///< A part of the uber-shader, with a switch.
    Node,    ///< Computes values for other inputs.
    Pass,    ///< Chosen by the game for each draw.
    Keyword, ///< Chosen by the game for each draw, on top of a pass.
};
inline constexpr Names<DefinitionKind, 4> definitionFolders{{"features", "nodes", "passes", "keywords"}};

/// The places in a program where steps run, in order. The first two are in the vertex stage.
enum class Hook { Vertex, World, Coordinates, Coverage, Surface, Light, Lobes, Coat, Atmosphere, Output };
inline constexpr Names<Hook, 10> hookNames{
    {"vertex", "world", "coordinates", "coverage", "surface", "light", "lobes", "coat", "atmosphere", "output"}};

/// What a result can vary with. The vertex stage hands on all but the time. Geometry is position, normal and tangent.
enum class Varying { Uv0, Uv1, Uv2, Uv3, Color, Geometry, Visibility, Probes, Time };
inline constexpr Names<Varying, 9> varyingNames{
    {"uv0", "uv1", "uv2", "uv3", "color", "geometry", "visibility", "probes", "time"}};
using Varyings = std::bitset<varyingNames.all.size()>;

/// Holds while the choice or flag `input` has one of `values`; always, if `input` is empty.
struct Condition {
    std::string input;
    std::vector<Literal> values;
};

struct Option {
    std::string id;
    std::string label;
};

struct Range {
    double lowest = -std::numeric_limits<double>::infinity();
    double highest = std::numeric_limits<double>::infinity();
};

/// The ids of earlier inputs that say where an input's texture is read. Each may be empty.
struct Placement {
    std::string uv;  ///< Of the type Uv.
    std::string set; ///< A choice among the four UV sets.
    std::string tiling;
    std::string offset;
    /// On a node, in place of those: functions of its file that each take `arguments` and give a Uv. The step gets the
    /// input's value at each.
    std::vector<std::string> functions;
    std::vector<std::string> arguments;
};

/// What the mips of an input's texture must keep, beyond its mean.
struct MipRule {
    enum class Kind {
        Mean,
        Coverage,   ///< The share of texels that reach `input`, while that is in use.
        Bumps,      ///< Of a normal map that `input` scales: what it loses may be moved into a roughness.
        Roughness,  ///< It can take that in.
        Glossiness, ///< Likewise.
    };

    Kind kind = Kind::Mean;
    std::string input;
};

/// How two numbers of a feature's pattern go with the tiling, so that the editor can fit them to it.
enum class TileRole {
    None,
    Count,  ///< So many fit in one tile.
    Period, ///< The pattern repeats after so many tiles.
};

struct InputDefinition {
    std::string id;
    std::string label;
    std::string help;
    ValueType type = ValueType::Number;
    Literal defaultValue;
    bool constantOnly = false; ///< It takes no texture and no wire.
    bool deferred = false;     ///< A step gets no value for it, but calls FEATURE_INPUT(Fragment) where it likes.
    bool isSigned = false;     ///< A texture's byte 128 is exactly 0, and 255 is 1.
    bool heading = false;      ///< In the panel, it starts a group.
    bool isDear = false;       ///< A higher number or a later option costs more, so a quality tier may limit it.
    bool isCode = false;       ///< Its text is GLSL, which takes the place of CODE in the node's file.
    std::string namedBy;       ///< A text input. Under that name, the panel and the pack offer this one.
    std::string rangedBy;      ///< An input of two numbers, which its slider spans there.
    Placement sampledAt;
    std::string packedWith; ///< An earlier colour or normal input, whose texture has a channel to spare for this one.
    std::string bundle;     ///< Numbers of one bundle, in any features, share a texture.
    MipRule mips;
    Range softRange{0, 1}; ///< What a slider spans.
    Range hardRange;       ///< What is valid.
    std::string unit;
    std::vector<Option> options;
    Condition when;         ///< While this does not hold, the input is hidden and unused.
    std::string replacedBy; ///< A feature. While that is on, the shader takes this value from there.
    TileRole tileRole = TileRole::None;
    /// For options of `when`: the value that has no effect under it, where that is not the default.
    std::map<std::string, Constant> neutral;

    bool takesWires() const { return isNumeric(type) && !constantOnly; }
    bool takesTextures() const { return takesWires() && type != ValueType::Uv; }
};

struct OutputDefinition {
    std::string id;
    std::string label;
    ValueType type = ValueType::Number;
};

/// What a step of the coordinates hook does to the pixel, beyond what the screen's derivatives can follow.
enum class Motion {
    None,
    Shifts, ///< By different amounts from pixel to pixel. Later fetches use the steps that the UV carries.
    Flows,  ///< Later textures and patterns are read at two phases and blended.
};

/// A function that takes a step's place while a deferred number is a plain texture: not transformed, and not flowing.
/// Where that input stands among the arguments, it gets a sampler of the texture's ceilings, a Uv and the factor.
struct Shortcut {
    std::string ceilingsOf; ///< An input id, or empty for no shortcut.
    std::string function;
};

/// A call of one function in the definition's GLSL file.
struct Step {
    Hook hook = Hook::Surface; ///< A node has none: it runs where its value is wanted.
    std::string function;
    std::vector<std::string> arguments; ///< Input ids.
    Condition when;
    std::vector<std::string> passes; ///< Empty for every pass that has the hook.
    Varyings reads;
    Motion motion = Motion::None;
    Shortcut shortcut;
    std::optional<ValueType> anyType; ///< What `Any` stands for, whatever the node's inputs are.
};

/// One field of the render state, as core/schema/state_fields.h lists them.
struct StateSetting {
    std::size_t field = 0;
    double value = 0;  ///< A number, a flag or an enumerator.
    std::string input; ///< Unless empty, the value is that input's.
};

/// Changes to the default render state.
struct StateRule {
    Condition when;
    std::vector<std::string> passes;
    std::vector<StateSetting> settings;
};

struct SourceFile {
    std::string name; ///< What a compiler error calls it.
    std::string text;
};

struct Subgraph;

struct Definition {
    DefinitionKind kind = DefinitionKind::Feature;
    std::string id;
    std::string label;
    std::string help;
    std::string category;
    int order = 0;                             ///< Among its kind, in the panel and within a hook.
    bool alwaysOn = false;                     ///< A feature that no material is without.
    bool showsUnderLamp = false;               ///< A feature for which the viewport switches the key light on.
    bool recolors = false;                     ///< A feature that may replace the surface's colour.
    std::vector<std::string> requiredFeatures; ///< A pass that has any ships with the materials that have them.
    std::vector<std::string> conflictingFeatures;
    std::vector<InputDefinition> inputs;
    std::vector<OutputDefinition> outputs;
    std::vector<Step> steps;
    std::vector<StateRule> state;
    /// For a feature: it changes no picture while its inputs have all the values of one of these.
    std::vector<std::map<std::string, Literal>> idleValues;
    std::vector<Hook> hooks;           ///< For a pass: those that run in it.
    std::vector<SourceFile> libraries; ///< From shaders/lib; they precede `source`.
    SourceFile source;
    bool passesThrough = false;               ///< A node with no steps, whose output is its first input.
    std::string graphJson;                    ///< Of a node that is made of nodes.
    std::shared_ptr<const Subgraph> subgraph; ///< That, as core/material/subgraph.h reads it.

    const InputDefinition* findInput(std::string_view name) const;
    /// The index of the named output; an empty name means the first.
    std::optional<std::size_t> findOutput(std::string_view name) const;
    /// Whether an input or an output has the type `Any`.
    bool isGeneric() const;
    /// For a pass: whether a step runs in it.
    bool runs(const Step& step) const;
    /// For a pass: whether a step's or a rule's `passes` includes it.
    bool isAmong(const std::vector<std::string>& passes) const;
};

/// The `id` of each item.
template <typename Items>
std::vector<std::string> idsOf(const Items& items) {
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const auto& item : items) {
        ids.push_back(item.id);
    }
    return ids;
}

} // namespace nacre
