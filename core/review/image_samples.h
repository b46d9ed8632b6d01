// A few thousand texels of each image, which tell what share of it has some value.
#pragma once

#include "core/compile/build_cache.h"
#include "core/texture/image.h"

#include <chrono>
#include <map>
#include <set>

namespace nacre {

/// How long to go on with new images. With none, all are read, on every core.
using Patience = std::optional<std::chrono::milliseconds>;

/// Samples last until their file changes, in memory and in the build cache. For one thread at a time.
class ImageSamples {
public:
    static constexpr int side = 64;

    explicit ImageSamples(BuildCache cache = BuildCache::fromEnvironment()) : m_cache(std::move(cache)) {}

    /// Forgets all other files. Returns false if the patience ran out first; it always suffices for one image.
    bool update(const std::set<Path>& files, Patience patience);

    /// RGBA of 8 bits, or of floats. Each of its texels is one of the file's, never a blend, from the same place in
    /// every image. Null for a file that cannot be read, or has not been yet.
    const Image* find(const Path& file) const;

private:
    struct Entry {
        std::pair<std::uintmax_t, std::filesystem::file_time_type> stamp;
        bool isRead = false;
        std::optional<Image> sample;
    };

    BuildCache m_cache;
    std::map<Path, Entry> m_entries;
};

} // namespace nacre
