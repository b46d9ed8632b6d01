// Which inputs share a texture. It goes by how they are read and never by their images, so that it makes no programs of
// its own.
#pragma once

#include "core/shadergen/graph_builder.h"

namespace nacre {

/// A material as it is being lowered.
struct MaterialParts {
    const Material& material;
    const Schema& schema;
    const FeatureSet& features; ///< Those that are compiled in.

    Site siteOf(const Definition& feature) const;
};

/// Where an input's image lies.
struct Seat {
    TextureValue texture;           ///< It is named after the first input that it holds.
    Channel channel = Channel::Red; ///< Of a number.
};

/// Null unless the input is in use and has a texture.
const TextureInput* textureOf(const Site& site, const InputDefinition& input);

/// Whether one fetch can serve both.
bool areReadAlike(const TextureInput& first, const TextureInput& second);

/// Whether a bilinear enlargement of its image looks the same. One wraps round at the edges, except in an atlas.
bool mayBeEnlarged(const TextureInput& texture);

Seat seatOf(const MaterialParts& parts, const Site& site, const InputDefinition& input, const TextureInput& texture);

} // namespace nacre
