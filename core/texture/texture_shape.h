// The format and the size that a recipe comes to. The headers of its images are enough to tell.
#pragma once

#include "core/texture/image.h"
#include "core/texture/ktx2_writer.h"
#include "core/texture/recipe.h"

namespace nacre {

/// A larger image keeps a texture of its own.
inline constexpr int largestTileSide = 512;

/// The full mip chain, before compression and before `largestSide`. `all` are the images of the recipe's `files()`.
TextureShape fullShape(const TextureRecipe& recipe, std::span<const ImageInfo> all);

/// Without the levels that have a longer side, unless that is 0.
TextureShape cappedShape(TextureShape shape, int largestSide);

/// What the recipe's family makes of texels in `uncompressed`. More than 8 bits stay as they are.
TextureFormat shippedFormat(const TextureRecipe& recipe, TextureFormat uncompressed);

/// Reads the images' headers. Throws Error.
TextureShape shippedShape(const TextureRecipe& recipe);

/// None where the format has no such form.
std::optional<TextureFormat> srgbFormOf(TextureFormat format);

TextureShape shapeOf(const Texture& texture);

/// What it takes of a GPU's memory.
std::size_t memoryBytes(const TextureShape& shape);

} // namespace nacre
