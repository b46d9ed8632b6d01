#include "core/shading/cached_lighting.h"

#include "core/base/files.h"
#include "core/base/last_result.h"
#include "core/compile/file_identity.h"
#include "core/sky/sky_bake.h"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cstring>
#include <lighting_fingerprint.h>

namespace nacre {
namespace {

constexpr BuildCache::Shelf shelf = BuildCache::Shelf::Textures;

CacheKey keyOf(const std::string& description) {
    return cacheKey({bytesOf(lightingFingerprint), bytesOf(description)});
}

} // namespace

Environment cachedEnvironment(const BuildCache& cache, const std::string& nameOrFile, int size) {
    const Path path = fromUtf8(nameOrFile);
    const auto identify = [&] {
        std::error_code absent;
        const bool isFile = std::filesystem::exists(path, absent);
        // With no extension, a file may still stand for the built-in environment of its name.
        return !isFile ? "built in " + nameOrFile : path.has_extension() ? fileIdentity(path) : "";
    };
    const std::string identity = cache.isEnabled() ? identify() : "";
    if (identity.empty()) {
        return loadEnvironment(nameOrFile, size);
    }
    const CacheKey specularKey = keyOf(fmt::format("specular {} {}", size, identity));
    const CacheKey irradianceKey = keyOf(fmt::format("irradiance {} {}", size, identity));
    const CacheKey scaleKey = keyOf(fmt::format("scale {} {}", size, identity));

    const std::optional<Blob> specular = cache.load(shelf, specularKey);
    const std::optional<Blob> irradiance = cache.load(shelf, irradianceKey);
    const std::optional<Blob> scale = cache.load(shelf, scaleKey);
    if (specular && irradiance && scale && scale->size == sizeof(float)) {
        Environment environment{toUtf8(path.stem()), *specular, *irradiance};
        std::memcpy(&environment.scale, scale->data.get(), sizeof(float));
        return environment;
    }
    spdlog::debug("prefiltering {}", nameOrFile);
    Environment environment = loadEnvironment(nameOrFile, size);
    // An image that was saved in the meantime must not be filed under what it held before.
    if (identify() == identity) {
        cache.store(shelf, specularKey, environment.specular);
        cache.store(shelf, irradianceKey, environment.irradiance);
        cache.store(shelf, scaleKey, makeBlob(std::array{environment.scale}));
    }
    return environment;
}

Environment cachedSky(const BuildCache& cache, const SkySettings& settings) {
    static LastResult<SkySettings, Environment> last;
    const auto bake = [&] {
        return bakeSky(settings);
    };
    return cache.isEnabled() ? last.get(settings, bake) : bake();
}

Blob cachedDfgTable(const BuildCache& cache) {
    const CacheKey key = keyOf("dfg");
    if (const std::optional<Blob> known = cache.load(shelf, key)) {
        return *known;
    }
    Blob table = buildDfgTable();
    cache.store(shelf, key, table);
    return table;
}

} // namespace nacre
