// Compiled stages as entries of the build cache.
#pragma once

#include "core/compile/build_cache.h"
#include "core/compile/stage_compiler.h"

namespace nacre {

/// Of the text, and of the compiler with its options and libraries.
CacheKey stageKey(Stage stage, const std::string& source);

std::optional<CompiledStage> loadStage(const BuildCache& cache, const CacheKey& key);
void storeStage(const BuildCache& cache, const CacheKey& key, const CompiledStage& stage);

} // namespace nacre
