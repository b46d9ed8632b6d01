// Turns an image into the texture that a shader samples: a KTX2 file with a full mip chain.
#pragma once

#include "core/texture/image.h"

#include <nacre/blob.h>

#include <compare>

namespace nacre {

enum class TextureRole {
    Color,  ///< Linear in `.rgb`, with the file's alpha.
    Vector, ///< As Color, but a 16-bit file keeps its precision.
    Scalar, ///< One channel of the file, in `.r`.
    Normal, ///< `normalize(rgb * 2 - 1)`, green up. Alpha is the GGX alpha of the detail that a mip level has lost.
};

enum class Channel { Red, Green, Blue, Alpha };

struct TextureRecipe {
    Path file;
    TextureRole role = TextureRole::Color;
    Channel channel = Channel::Red; ///< For Scalar only.
    bool srgb = false;              ///< The file's RGB is sRGB-encoded. Float files and alpha never are.
    bool invert = false;            ///< One minus the linear value: of RGB, or of a Scalar's channel.
    bool flipGreen = false;         ///< For Normal only.
    int largestSide = 0;            ///< Unless 0, levels with a longer side are dropped.

    auto operator<=>(const TextureRecipe&) const = default;
};

Blob buildTexture(const Image& image, const TextureRecipe& recipe);

/// One texel.
Blob solidTexture(glm::vec4 linearColor);

/// A magenta and dark grey checker that stands in for a missing file.
Blob placeholderTexture();

} // namespace nacre
