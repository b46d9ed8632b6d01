#include "core/pack/cached_assets.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/compile/file_identity.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <texture_fingerprint.h>

namespace nacre {
namespace {

constexpr BuildCache::Shelf shelf = BuildCache::Shelf::Textures;

using Contents = std::map<Path, std::string>;

Contents contentsOf(std::span<const TextureRecipe> recipes) {
    Contents contents;
    for (const TextureRecipe& recipe : recipes) {
        for (const Path& file : recipe.files()) {
            contents.try_emplace(file);
        }
    }
    std::vector<std::function<void()>> jobs;
    jobs.reserve(contents.size());
    for (Contents::value_type& entry : contents) {
        jobs.emplace_back([&] { entry.second = fileIdentity(entry.first); });
    }
    inParallel(jobs);
    return contents;
}

CacheKey keyOf(const std::string& description) {
    return cacheKey({bytesOf(textureFingerprint), bytesOf(description)});
}

CacheKey keyOf(const TextureRecipe& recipe, const Contents& contents) {
    using fmt::underlying;
    // Taken apart, so that a new field does not compile until it is in the key.
    const auto& [file, role, channel, srgb, invert, flipGreen, largestSide, passengers, cutoff, roughening,
                 dropsLostDetail, family, compression, isTile, isCoarse] = recipe;
    std::string text = fmt::format(
        "texture {}", fmt::join(std::tuple(contents.at(file), underlying(role), underlying(channel), srgb, invert,
                                           flipGreen, largestSide, cutoff.value_or(-1), dropsLostDetail,
                                           underlying(family), underlying(compression), isTile, isCoarse),
                                " "));
    for (const auto& [image, source, isSrgb, inverts] : passengers) {
        text += fmt::format(" with {} {} {} {}", contents.at(image), underlying(source), isSrgb, inverts);
    }
    if (roughening) {
        const auto& [normalMap, strength, target, isGlossiness] = *roughening;
        text += fmt::format(" by {} {} {} {}", contents.at(normalMap), strength, underlying(target), isGlossiness);
    }
    return keyOf(text);
}

} // namespace

std::vector<TextureCache::Outcome> cachedTextures(const BuildCache& cache, std::span<const TextureRecipe> recipes) {
    if (!cache.isEnabled()) {
        return TextureCache(0).build(recipes);
    }
    const Contents before = contentsOf(recipes);
    std::vector<std::optional<Blob>> found(recipes.size());
    parallelFor(recipes.size(),
                [&](std::size_t index) { found[index] = cache.load(shelf, keyOf(recipes[index], before)); });
    std::vector<TextureRecipe> missing;
    for (std::size_t index = 0; index < recipes.size(); ++index) {
        if (!found[index]) {
            missing.push_back(recipes[index]);
            spdlog::debug("building a texture from {}", toUtf8(recipes[index].file));
        }
    }

    const std::vector<TextureCache::Outcome> built = TextureCache(0).build(missing);
    // An image that was saved in the meantime must not be filed under what it held before.
    const Contents after = contentsOf(missing);
    parallelFor(missing.size(), [&](std::size_t index) {
        const CacheKey key = keyOf(missing[index], before);
        const Blob* texture = std::get_if<Blob>(&built[index]);
        const bool wasRead =
            std::ranges::none_of(missing[index].files(), [&](const Path& file) { return before.at(file).empty(); });
        if (texture != nullptr && wasRead && key == keyOf(missing[index], after)) {
            cache.store(shelf, key, *texture);
        }
    });

    std::vector<TextureCache::Outcome> outcomes;
    outcomes.reserve(recipes.size());
    for (auto next = built.begin(); const std::optional<Blob>& blob : found) {
        outcomes.push_back(blob ? *blob : *next++);
    }
    return outcomes;
}

} // namespace nacre
