// The operations that give an input the value of its texture.
#pragma once

#include "core/shadergen/texture_packing.h"

#include <functional>

namespace nacre {

struct TexturedInput {
    MaterialParts parts;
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

/// `placement` gives the UV to read at, before the texture's own transform. Inputs that share a texture share one
/// fetch.
Operand fetchTexture(GraphBuilder& builder, Texels& texels, const TexturedInput& input,
                     const std::function<Operand()>& placement);

} // namespace nacre
