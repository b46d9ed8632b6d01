// Environments and the DFG table from the build cache, for the editor and every command alike.
#pragma once

#include "core/compile/build_cache.h"
#include "core/environment/environment.h"
#include "core/sky/sky_settings.h"

namespace nacre {

/// As loadEnvironment. A panorama is known by its content, whatever its name and folder.
Environment cachedEnvironment(const BuildCache& cache, const std::string& nameOrFile,
                              int size = defaultEnvironmentSize);

/// As bakeSky. A live link exports the same sky after each edit, so the last one is kept, in memory only.
Environment cachedSky(const BuildCache& cache, const SkySettings& settings);

/// As buildDfgTable.
Blob cachedDfgTable(const BuildCache& cache);

} // namespace nacre
