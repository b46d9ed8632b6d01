#include "core/texture/texture_cache.h"

#include "core/base/parallel.h"
#include "core/texture/texture_builder.h"

#include <algorithm>

namespace nacre {
namespace {

using Outcome = TextureCache::Outcome;

Outcome buildOne(const Image& image, const TextureRecipe& recipe) {
    if (recipe.passengers.empty()) {
        return buildTexture(image, recipe);
    }
    try {
        const Image passenger = loadImage(recipe.passengers.front().file);
        return buildTexture(image, recipe, {&passenger});
    } catch (const Error& error) {
        return error.diagnostic();
    }
}

/// The recipes all name one file.
std::vector<Outcome> buildFromFile(const std::vector<TextureRecipe>& recipes) {
    std::vector<Outcome> outcomes(recipes.size());
    try {
        const Image image = loadImage(recipes.front().file);
        parallelFor(recipes.size(), [&](std::size_t index) { outcomes[index] = buildOne(image, recipes[index]); });
    } catch (const Error& error) {
        std::ranges::fill(outcomes, error.diagnostic());
    }
    return outcomes;
}

std::size_t bytesHeldBy(const Outcome& outcome) {
    const Blob* texture = std::get_if<Blob>(&outcome);
    return texture != nullptr ? texture->size : describe(std::get<Diagnostic>(outcome)).size();
}

} // namespace

TextureCache::TextureCache(std::size_t budgetBytes) : m_budgetBytes(budgetBytes) {}

std::vector<Outcome> TextureCache::build(std::span<const TextureRecipe> recipes) {
    struct FileJob {
        std::vector<Stamp> stamps; ///< Taken before reading, so that a change during it is seen next time.
        std::vector<TextureRecipe> recipes;
    };

    std::map<TextureRecipe, Outcome> outcomes;
    for (const TextureRecipe& recipe : recipes) {
        outcomes.try_emplace(recipe);
    }
    // The map's order puts the recipes of one file side by side.
    std::vector<FileJob> jobs;
    for (auto& [recipe, outcome] : outcomes) {
        const Stamp stamp = stampOf(recipe);
        if (std::optional<Outcome> known = recall(recipe, stamp)) {
            outcome = std::move(*known);
        } else if (!jobs.empty() && jobs.back().recipes.front().file == recipe.file) {
            jobs.back().stamps.push_back(stamp);
            jobs.back().recipes.push_back(recipe);
        } else {
            jobs.push_back({{stamp}, {recipe}});
        }
    }

    parallelFor(jobs.size(), [&](std::size_t jobIndex) {
        const FileJob& job = jobs[jobIndex];
        const std::vector<Outcome> built = buildFromFile(job.recipes);
        for (std::size_t index = 0; index < built.size(); ++index) {
            outcomes.at(job.recipes[index]) = built[index];
            remember(job.recipes[index], job.stamps[index], built[index]);
        }
    });

    std::vector<Outcome> ordered;
    for (const TextureRecipe& recipe : recipes) {
        ordered.push_back(outcomes.at(recipe));
    }
    return ordered;
}

TextureCache::Stamp TextureCache::stampOf(const TextureRecipe& recipe) {
    // A file that is missing gets the error values, which make a stamp like any other.
    namespace fs = std::filesystem;
    std::error_code error;
    Stamp stamp;
    std::ranges::transform(recipe.files(), std::back_inserter(stamp), [&](const Path& file) -> FileStamp {
        return {fs::file_size(file, error), fs::last_write_time(file, error), fs::status(file, error).permissions()};
    });
    return stamp;
}

std::optional<Outcome> TextureCache::recall(const TextureRecipe& recipe, const Stamp& stamp) {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_entries.find(recipe);
    if (found == m_entries.end() || found->second.stamp != stamp) {
        return std::nullopt;
    }
    found->second.lastUse = ++m_useCount;
    return found->second.outcome;
}

void TextureCache::remember(const TextureRecipe& recipe, const Stamp& stamp, const Outcome& outcome) {
    const std::scoped_lock lock(m_mutex);
    forget(recipe);
    if (bytesHeldBy(outcome) > m_budgetBytes) {
        return;
    }
    m_entries.emplace(recipe, Entry{stamp, outcome, ++m_useCount});
    m_heldBytes += bytesHeldBy(outcome);
    while (m_heldBytes > m_budgetBytes) {
        forget(std::ranges::min_element(m_entries, {}, [](const auto& entry) { return entry.second.lastUse; })->first);
    }
}

/// The caller holds the mutex.
void TextureCache::forget(const TextureRecipe& recipe) {
    if (const auto node = m_entries.extract(recipe)) {
        m_heldBytes -= bytesHeldBy(node.mapped().outcome);
    }
}

} // namespace nacre
