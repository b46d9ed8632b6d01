// The operations that give an input the value of its texture.
#pragma once

#include "core/shadergen/graph_builder.h"

#include <functional>

namespace nacre {

struct TexturedInput {
    const Site& site;
    const InputDefinition& definition;
    const TextureInput& texture;
    ValueType wanted;
};

struct FetchedTexel {
    Operand texel;
    Operand uv;
};

/// The fetches made so far, by the place of the input that owns the texture.
using Texels = std::unordered_map<std::string, FetchedTexel>;

/// `placement` gives the UV to read at, before the texture's own transform. Two inputs that the definition packs
/// together share one texture and one fetch, as long as they are read alike.
Operand fetchTexture(GraphBuilder& builder, Texels& texels, const TexturedInput& input,
                     const std::function<Operand()>& placement);

} // namespace nacre
