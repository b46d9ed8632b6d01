#include "core/material/path_spelling.h"

#include "core/base/files.h"

#include <QString>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace nacre {
namespace {

namespace fs = std::filesystem;

/// A folder's entries, by their folded names.
using Entries = std::multimap<std::string, Path>;

/// A project whose textures are missing would otherwise list a large folder once for each.
const Entries& entriesOf(const Path& folder) {
    struct Listing {
        std::optional<fs::file_time_type> validFor; ///< The folder's time.
        Entries entries;
    };
    constexpr std::size_t mostListings = 64;
    // A second change within one tick of the file system's clock leaves the folder's time as it is.
    constexpr std::chrono::milliseconds longestTick(50);
    thread_local std::map<Path, Listing> listings;
    if (listings.size() > mostListings) {
        listings.clear();
    }
    std::error_code failure;
    const fs::file_time_type written = fs::last_write_time(folder, failure);
    Listing& listing = listings[folder];
    if (listing.validFor != written) {
        const bool isSettled = !failure && std::chrono::abs(fs::file_time_type::clock::now() - written) > longestTick;
        listing = {isSettled ? std::optional(written) : std::nullopt};
        for (fs::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
            listing.entries.emplace(folded(entry->path().filename()), entry->path());
        }
    }
    return listing.entries;
}

/// The paths on disk that `path` fits.
std::vector<Path> fitting(const Path& path) {
    std::error_code absent;
    std::vector<Path> missingNames;
    Path start = path;
    for (; start.has_relative_path() && !fs::exists(start, absent); start = start.parent_path()) {
        missingNames.push_back(start.filename());
    }
    std::vector<Path> found{start};
    for (; !missingNames.empty() && !found.empty(); missingNames.pop_back()) {
        for (const Path& folder : std::exchange(found, {})) {
            const auto [first, last] = entriesOf(folder).equal_range(folded(missingNames.back()));
            std::transform(first, last, std::back_inserter(found), [](const auto& entry) { return entry.second; });
        }
    }
    return found;
}

} // namespace

std::string folded(const Path& path) {
    return QString::fromStdString(toUtf8(path)).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

Path spelledAsOnDisk(const Path& path) {
    std::vector<Path> found = fitting(path);
    if (found.size() > 1) {
        std::ranges::sort(found);
        throw Error(path,
                    fmt::format("could be {} or {}: spell it as one of them", toUtf8(found[0]), toUtf8(found[1])));
    }
    return found.empty() ? path : found.front();
}

} // namespace nacre
