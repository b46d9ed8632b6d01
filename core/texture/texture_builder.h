// Turns an image into the texture that a shader samples: a KTX2 file with a full mip chain.
#pragma once

#include "core/texture/image.h"
#include "core/texture/recipe.h"

#include <nacre/blob.h>

namespace nacre {

/// `others` are the images of the recipe's further `files()`. Of images that share a texture, the smaller are enlarged.
Blob buildTexture(const Image& image, const TextureRecipe& recipe, const std::vector<const Image*>& others = {});

/// A magenta and dark grey checker that stands in for a missing file.
Blob placeholderTexture();

} // namespace nacre
