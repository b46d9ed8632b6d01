#include "core/texture/texture_cache.h"

#include "core/base/parallel.h"
#include "core/texture/texture_builder.h"

#include <algorithm>

namespace nacre {
namespace {

using Outcome = TextureCache::Outcome;

/// About five 4K images. Only so many are held decoded at one time, unless one recipe needs more.
constexpr std::size_t mostTexelsAtOnce = 90'000'000;
/// From this size on, one texture keeps all cores busy by itself.
constexpr std::size_t texelsOfALargeImage = 1 << 18;

std::size_t texelsIn(const Path& file) {
    try {
        const ImageInfo info = inspectImage(file);
        return static_cast<std::size_t>(info.width) * info.height;
    } catch (const Error&) {
        return 0; // Loading it will say why.
    }
}

/// Recipes whose images are decoded together, each once.
class Wave {
public:
    /// False if there is no room for the recipe's images.
    bool add(const TextureRecipe& recipe) {
        std::map<Path, Source> added;
        std::size_t texels = m_texels;
        for (const Path& file : recipe.files()) {
            if (!m_sources.contains(file) && !added.contains(file)) {
                texels += added[file].texels = texelsIn(file);
            }
        }
        if (texels > mostTexelsAtOnce && texels > m_texels && !m_recipes.empty()) {
            return false;
        }
        m_sources.merge(added);
        m_texels = texels;
        m_recipes.push_back(recipe);
        return true;
    }

    /// `finished` is called on any thread.
    void build(const std::function<void(const TextureRecipe&, const Outcome&)>& finished) && {
        std::map<Path, Source> sources = std::move(m_sources);
        std::vector<std::function<void()>> loads;
        loads.reserve(sources.size());
        for (auto& entry : sources) {
            loads.emplace_back([&] { entry.second.load(entry.first); });
        }
        inParallel(loads);
        std::vector<std::function<void()>> smallJobs;
        for (const TextureRecipe& recipe : m_recipes) {
            smallJobs.emplace_back([&] { finished(recipe, buildOne(recipe, sources)); });
            if (sources.at(recipe.file).texels >= texelsOfALargeImage) {
                smallJobs.back()();
                smallJobs.pop_back();
            }
        }
        inParallel(smallJobs);
    }

private:
    struct Source {
        std::size_t texels = 0;
        std::variant<Image, Diagnostic> image;

        void load(const Path& file) {
            try {
                image = loadImage(file);
            } catch (const Error& error) {
                image = error.diagnostic();
            }
        }
    };

    static Outcome buildOne(const TextureRecipe& recipe, const std::map<Path, Source>& sources) {
        std::vector<const Image*> images;
        for (const Path& file : recipe.files()) {
            if (const auto* failure = std::get_if<Diagnostic>(&sources.at(file).image)) {
                return *failure;
            }
            images.push_back(&std::get<Image>(sources.at(file).image));
        }
        return buildTexture(*images.front(), recipe, {images.begin() + 1, images.end()});
    }

    std::vector<TextureRecipe> m_recipes;
    std::map<Path, Source> m_sources;
    std::size_t m_texels = 0;
};

std::size_t bytesHeldBy(const Outcome& outcome) {
    const Blob* texture = std::get_if<Blob>(&outcome);
    return texture != nullptr ? texture->size : describe(std::get<Diagnostic>(outcome)).size();
}

} // namespace

TextureCache::TextureCache(std::size_t budgetBytes) : m_budgetBytes(budgetBytes) {}

std::vector<Outcome> TextureCache::build(std::span<const TextureRecipe> recipes) {
    std::map<TextureRecipe, Outcome> outcomes;
    for (const TextureRecipe& recipe : recipes) {
        outcomes.try_emplace(recipe);
    }
    // Taken before reading, so that a change during it is seen next time.
    std::map<TextureRecipe, Stamp> stamps;
    // The map's order puts the recipes of one file side by side.
    std::vector<Wave> waves;
    for (auto& [recipe, outcome] : outcomes) {
        if (std::optional<Outcome> known = recall(recipe, stamps[recipe] = stampOf(recipe))) {
            outcome = std::move(*known);
        } else if (waves.empty() || !waves.back().add(recipe)) {
            waves.emplace_back().add(recipe);
        }
    }
    for (Wave& wave : waves) {
        std::move(wave).build([&](const TextureRecipe& recipe, const Outcome& outcome) {
            outcomes.at(recipe) = outcome;
            remember(recipe, stamps.at(recipe), outcome);
        });
    }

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
