// Turns an image into the texture that a shader samples: a KTX2 file with a full mip chain.
#pragma once

#include "core/texture/image.h"

#include <nacre/blob.h>

#include <compare>

namespace nacre {

enum class TextureRole {
    Color,    ///< Linear in `.rgb`, with the file's alpha.
    Vector,   ///< As Color, but a 16-bit file keeps its precision.
    Scalar,   ///< One channel of the file, in `.r`.
    Normal,   ///< `normalize(rgb * 2 - 1)`, green up. Alpha is the GGX alpha of the detail that a mip level has lost.
    Ceilings, ///< A Scalar height in `.r`; in `.gba`, the greatest height within each of `ceilingRadiiTexels`.
};

enum class Channel { Red, Green, Blue, Alpha };

/// One channel of another file, to ride in the alpha of a Color or in the blue of a Normal.
struct Passenger {
    Path file; ///< Empty for none.
    Channel channel = Channel::Red;
    bool srgb = false;
    bool invert = false;

    auto operator<=>(const Passenger&) const = default;
};

struct TextureRecipe {
    Path file;
    TextureRole role = TextureRole::Color;
    Channel channel = Channel::Red; ///< For Scalar and Ceilings only.
    bool srgb = false;              ///< The file's RGB is sRGB-encoded. Float files and alpha never are.
    bool invert = false;            ///< One minus the linear value: of RGB, or of a Scalar's channel.
    bool flipGreen = false;         ///< For Normal only.
    int largestSide = 0;            ///< Unless 0, levels with a longer side are dropped.
    Passenger passenger;

    auto operator<=>(const TextureRecipe&) const = default;
};

/// Where the recipe has a passenger, `passenger` is its image, and the smaller of the two is enlarged to fit.
Blob buildTexture(const Image& image, const TextureRecipe& recipe, const Image* passenger = nullptr);

/// A magenta and dark grey checker that stands in for a missing file.
Blob placeholderTexture();

} // namespace nacre
