// Textures from the build cache, built only where their images or recipes have changed.
#pragma once

#include "core/compile/build_cache.h"
#include "core/texture/texture_cache.h"

namespace nacre {

/// One outcome for each recipe. Images are known by their content, so a folder may move and a team may share the cache.
std::vector<TextureCache::Outcome> cachedTextures(const BuildCache& cache, std::span<const TextureRecipe> recipes);

} // namespace nacre
