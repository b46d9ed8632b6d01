// Builds textures from their files, and remembers them for as long as the files stay the same.
#pragma once

#include "core/texture/recipe.h"

#include <nacre/blob.h>

#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <variant>

namespace nacre {

/// May be used from several threads at once.
class TextureCache {
public:
    using Outcome = std::variant<Blob, Diagnostic>;

    /// Past the budget, the textures that were asked for longest ago are forgotten.
    explicit TextureCache(std::size_t budgetBytes);

    /// One outcome for each recipe. A file is decoded once for all that name it, as far as memory allows.
    std::vector<Outcome> build(std::span<const TextureRecipe> recipes);

private:
    struct FileStamp {
        std::uintmax_t size = 0;
        std::filesystem::file_time_type modified;
        std::filesystem::perms permissions{};

        bool operator==(const FileStamp&) const = default;
    };

    /// Of each of a recipe's files.
    using Stamp = std::vector<FileStamp>;

    struct Entry {
        Stamp stamp;
        Outcome outcome;
        std::uint64_t lastUse = 0;
    };

    static Stamp stampOf(const TextureRecipe& recipe);
    std::optional<Outcome> recall(const TextureRecipe& recipe, const Stamp& stamp);
    void remember(const TextureRecipe& recipe, const Stamp& stamp, const Outcome& outcome);
    void forget(const TextureRecipe& recipe);

    const std::size_t m_budgetBytes;
    std::mutex m_mutex;
    std::map<TextureRecipe, Entry> m_entries;
    std::size_t m_heldBytes = 0;
    std::uint64_t m_useCount = 0;
};

} // namespace nacre
