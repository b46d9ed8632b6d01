// The typed intermediate form: a material with its switches set, as calls in the order that they must run.
#pragma once

#include "core/material/inputs.h"

namespace nacre {

enum class OperandSource { Uniform, Texture, UvSet, Fragment, Result };

struct Operand {
    OperandSource source = OperandSource::Uniform;
    std::size_t index = 0;  ///< Of the uniform, the texture, the UV set or the operation.
    std::size_t output = 0; ///< Which of an operation's results.
    ValueType type = ValueType::Number;
    ValueType wanted = ValueType::Number; ///< What the call takes. Where it is not `type`, the value is converted.
    bool flows = false;                   ///< It is a UV that a flow map moves.
};

/// A call that computes values: of a node's function, or of one in shaders/lib/inputs.glsl.
struct Operation {
    const Definition* node = nullptr;
    std::string function;
    std::vector<Operand> arguments; ///< They refer only to earlier operations.
    std::vector<ValueType> results;
    ValueType anyType = ValueType::Number; ///< What `Any` stands for in the node's GLSL.
    Varyings reads;
    std::string place;                   ///< Of the node, in the material's file.
    std::optional<SourceFile> ownSource; ///< The node's file with the artist's code in it.
};

/// An input as a function of the fragment. Its operations serve it alone.
struct DeferredInput {
    std::string function;
    Operand result;
};

/// A call that changes the fragment or the surface.
struct StepCall {
    const Definition* definition = nullptr;
    const Step* step = nullptr;
    std::vector<Operand> arguments;
    std::vector<DeferredInput> deferred;
    std::optional<Operand> guard; ///< A dynamic switch.
    bool takesShortcut = false;
    bool inVertexStage = false;

    const std::string& function() const { return takesShortcut ? step->shortcut.function : step->function; }
};

/// The vertex stage's calls, and then the others by hook. Within each, the calls keep their order.
std::vector<StepCall> inHookOrder(const std::vector<StepCall>& calls);

struct UniformValue {
    std::string stem;  ///< For its GLSL name. Made of definitions' ids alone, never of a user's names.
    std::string place; ///< In the material's file.
    ValueType type = ValueType::Number;
    glm::vec3 value{0};
};

struct TextureValue {
    std::string stem;
    std::string place;
    TextureRecipe recipe;
    Sampler sampler;
    std::vector<std::string> passengerPlaces;
    /// Of a tile: the uniform that is its corner in the atlas. The next one is its size there.
    std::optional<std::size_t> cornerUniform;
};

/// Points into the Schema that it was made with.
struct ShaderGraph {
    FeatureSet features;
    std::vector<UniformValue> uniforms;
    std::vector<TextureValue> textures;
    std::vector<Operation> operations;
    std::vector<StepCall> steps;       ///< Those of the vertex stage first, and then by hook.
    std::vector<StateRule> stateRules; ///< Those whose conditions hold, with their inputs' values filled in.
};

/// The canonical key of a feature set: equal for two graphs when they differ at most in values, images, render state,
/// and the names and positions of nodes. Such graphs give the same code, and number their uniforms and textures alike.
std::uint64_t structureKey(const ShaderGraph& graph);

RenderState renderState(const ShaderGraph& graph, const Definition& pass);

} // namespace nacre
