// All that decides a texture's bytes, apart from what its image files hold.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/names.h"

#include <compare>

namespace nacre {

enum class TextureRole {
    Color,    ///< Linear in `.rgb`.
    Vector,   ///< As Color, but a 16-bit file keeps its precision.
    Scalar,   ///< One channel of the file, in `.r`.
    Normal,   ///< A unit vector as `rgb * 2 - 1`, green up. Alpha is 1 less the GGX alpha of what a mip level has lost.
    Ceilings, ///< A Scalar height in `.r`; in `.gba`, the greatest height within each of `ceilingRadiiTexels`.
};

enum class Channel { Red, Green, Blue, Alpha };

/// The block formats that one kind of GPU reads.
enum class TextureFamily { Raw, Desktop, Astc, Etc2 };
inline constexpr Names<TextureFamily, 4> textureFamilyNames{{"raw", "desktop", "astc", "etc2"}};

/// What one texture gives up for size, within its family.
enum class Compression { Standard, Small, None };
inline constexpr Names<Compression, 3> compressionNames{{"standard", "small", "none"}};

/// One channel of an image, to ride in a channel that a texture has to spare.
struct Passenger {
    Path file;
    Channel channel = Channel::Red;
    bool srgb = false;
    bool invert = false;

    auto operator<=>(const Passenger&) const = default;
};

/// Adds to a channel's mips the roughness of the bumps that a normal map's mips have lost.
struct Roughening {
    Path normalMap;
    float strength = 1;
    Channel channel = Channel::Red; ///< Of the texture, not of a file.
    bool isGlossiness = false;

    auto operator<=>(const Roughening&) const = default;
};

struct TextureRecipe {
    Path file;
    TextureRole role = TextureRole::Color;
    Channel channel = Channel::Red; ///< For Scalar and Ceilings only.
    bool srgb = false;              ///< The file's RGB is sRGB-encoded. Float files and alpha never are.
    bool invert = false;            ///< One minus the linear value: of RGB, or of a Scalar's channel.
    bool flipGreen = false;         ///< For Normal only.
    int largestSide = 0;            ///< Unless 0, levels with a longer side are dropped.
    /// One for the alpha of a Color or the blue of a Normal, or up to three for the other channels of a Scalar.
    std::vector<Passenger> passengers;
    /// Each mip keeps the share of texels that reach this, in a lone Scalar or in the alpha of a Color.
    std::optional<float> cutoff;
    std::optional<Roughening> roughening; ///< For Scalar only.
    bool dropsLostDetail = false;         ///< For Normal only: a Roughening has it, so alpha need not be stored.
    /// In any but Raw, what a shader can do without is left out: a Color's own alpha, a Normal's z, and two ceilings.
    TextureFamily family = TextureFamily::Raw;
    Compression compression = Compression::Standard;
    bool isTile = false;   ///< It may be copied into an atlas, so its blocks are 4 texels wide.
    bool isCoarse = false; ///< Eight bits are enough, whatever its files have.

    /// `file` first, then those of the passengers and of the roughening.
    std::vector<Path> files() const;
    /// How many of the texture's first channels come from them.
    std::size_t channelsInUse() const;

    auto operator<=>(const TextureRecipe&) const = default;
};

} // namespace nacre
