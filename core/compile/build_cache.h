// Built things on disk, under the hash of all that went into them.
#pragma once

#include "core/base/bytes.h"
#include "core/base/diagnostic.h"

#include <array>
#include <optional>

namespace nacre {

inline constexpr const char* cacheFolderVariable = "NACRE_CACHE_DIR";
inline constexpr const char* cacheSizeVariable = "NACRE_CACHE_MB";

using CacheKey = std::array<std::uint64_t, 2>;

/// XXH3 of 128 bits. Where one part ends and the next begins counts too.
CacheKey cacheKey(std::initializer_list<ByteView> parts);

/// A place and a size, cheap to copy. Any number of threads, processes and machines may use one folder, with no locks:
/// an entry appears whole, and is checked when it is read. Nothing here fails; at worst the work is done again.
class BuildCache {
public:
    /// Each has its own share of the size, so that a few large textures do not push out all the shaders.
    enum class Shelf { Shaders, Textures };

    static constexpr std::uint64_t defaultCapBytes = 4'000'000'000;

    /// Holds nothing.
    BuildCache() = default;
    explicit BuildCache(Path folder, std::uint64_t capBytes = defaultCapBytes);
    /// As the two variables say. With no folder, or a size of 0, it holds nothing.
    static BuildCache fromEnvironment();

    bool isEnabled() const { return !m_folder.empty() && m_capBytes > 0; }

    std::optional<Blob> load(Shelf shelf, const CacheKey& key) const;
    /// Past the cap, the entries that were used longest ago go.
    void store(Shelf shelf, const CacheKey& key, const Blob& blob) const;

private:
    Path folderOf(Shelf shelf) const;
    Path fileOf(Shelf shelf, const CacheKey& key) const;

    Path m_folder;
    std::uint64_t m_capBytes = 0;
};

/// Where the variable names no folder, makes it name the user's. Only a program's `main` calls this, before it starts
/// threads, so that no test or library writes there unasked.
void defaultToUsersCache();

} // namespace nacre
