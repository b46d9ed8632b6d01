#include "core/compile/build_cache.h"

#include "core/base/files.h"

#include <QStandardPaths>
#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <mutex>
#include <random>

namespace nacre {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// It follows an entry's content.
struct Seal {
    CacheKey key{};
    std::uint64_t contentHash = 0;
};

constexpr std::string_view entryExtension = ".ncache";
constexpr std::string_view partialExtension = ".npartial";
constexpr std::uint64_t bytesPerMegabyte = 1'000'000;
constexpr std::uint64_t shaderShareDivisor = 4;

/// Listing a large folder is slow, so each store adds a mark to a tally for each unit that it writes. When the tally
/// comes to the headroom, the shelf is trimmed to leave that much again.
constexpr std::string_view tallyName = "written.ntally";
constexpr std::uint64_t bytesPerMark = 1024;
constexpr std::uint64_t headroomDivisor = 8;

/// A use is recorded no more often than this, so that a warm build hardly writes.
constexpr auto useResolution = 10min;
/// A partial file as old as this was left by a process that died.
constexpr auto longestWrite = 1h;

fs::file_time_type now() {
    return fs::file_time_type::clock::now();
}

/// Not an AtomicFile, whose wait for the disk takes longer than compiling a stage. The seal catches a torn entry.
bool writeEntry(const Path& file, ByteView content, const Seal& seal) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    std::random_device random;
    const Path partial = file.parent_path() / fmt::format("{:08x}{:08x}{}", random(), random(), partialExtension);
    std::ofstream stream(partial, std::ios::binary);
    stream << textOf(content) << textOf(bytesOf(std::span(&seal, 1)));
    stream.close();
    if (stream) {
        fs::rename(partial, file, error);
    }
    const bool succeeded = stream && !error;
    if (!succeeded) {
        fs::remove(partial, error);
    }
    return succeeded;
}

/// Files that the cache did not make are left alone.
void trim(const Path& folder, std::uint64_t keptBytes) {
    std::vector<std::tuple<fs::file_time_type, std::uint64_t, Path>> entries;
    std::error_code error;
    for (fs::recursive_directory_iterator next(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && next != end; next.increment(error)) {
        // Another process may remove a file at any moment.
        std::error_code gone;
        const Path extension = next->path().extension();
        const fs::file_time_type used = next->last_write_time(gone);
        const std::uint64_t size = gone ? 0 : next->file_size(gone);
        if (!gone && extension == entryExtension) {
            entries.emplace_back(used, size, next->path());
        } else if (!gone && extension == partialExtension && used < now() - longestWrite) {
            fs::remove(next->path(), gone);
        }
    }
    std::ranges::sort(entries, std::greater());
    std::uint64_t newerBytes = 0;
    for (const auto& [used, size, file] : entries) {
        newerBytes += size;
        if (newerBytes > keptBytes) {
            fs::remove(file, error);
        }
    }
}

void keepWithin(const Path& folder, std::uint64_t capBytes, std::uint64_t writtenBytes) {
    const Path tally = folder / tallyName;
    const std::string marks((writtenBytes + bytesPerMark - 1) / bytesPerMark, '.');
    const bool isTallied = (std::ofstream(tally, std::ios::binary | std::ios::app) << marks).flush().good();
    const std::uint64_t headroom = capBytes / headroomDivisor;
    std::error_code error;
    if (!isTallied || fs::file_size(tally, error) >= headroom / bytesPerMark) {
        fs::remove(tally, error);
        trim(folder, capBytes - headroom);
    }
}

} // namespace

CacheKey cacheKey(std::initializer_list<ByteView> parts) {
    std::vector<XXH128_hash_t> hashes;
    hashes.reserve(parts.size());
    for (const ByteView part : parts) {
        hashes.push_back(XXH3_128bits(part.data(), part.size()));
    }
    const XXH128_hash_t whole = XXH3_128bits(hashes.data(), bytesOf(hashes).size());
    return {whole.high64, whole.low64};
}

BuildCache::BuildCache(Path folder, std::uint64_t capBytes) : m_folder(std::move(folder)), m_capBytes(capBytes) {}

BuildCache BuildCache::fromEnvironment() {
    const QString size = qEnvironmentVariable(cacheSizeVariable);
    bool isNumber = false;
    const std::uint64_t megabytes = size.toUInt(&isNumber);
    if (!size.isEmpty() && !isNumber) {
        static std::once_flag warned;
        std::call_once(warned, [] { spdlog::warn("{} is not a whole number, and is ignored", cacheSizeVariable); });
    }
    return BuildCache(fromUtf8(qEnvironmentVariable(cacheFolderVariable).toStdString()),
                      isNumber ? megabytes * bytesPerMegabyte : defaultCapBytes);
}

std::optional<Blob> BuildCache::load(Shelf shelf, const CacheKey& key) const {
    const Path file = fileOf(shelf, key);
    std::error_code error;
    const std::uint64_t size = isEnabled() ? fs::file_size(file, error) : 0;
    if (error || size < sizeof(Seal) || size > m_capBytes) {
        return std::nullopt;
    }
    Bytes content(size - sizeof(Seal));
    Seal seal;
    std::ifstream stream(file, std::ios::binary);
    stream.read(reinterpret_cast<char*>(content.data()), std::ssize(content));
    stream.read(reinterpret_cast<char*>(&seal), sizeof seal);
    Blob blob = makeBlob(std::move(content));
    if (!stream || seal.key != key || seal.contentHash != blob.hash) {
        spdlog::debug("{} is damaged, and will be built again", toUtf8(file));
        return std::nullopt;
    }
    if (fs::last_write_time(file, error) < now() - useResolution) {
        fs::last_write_time(file, now(), error);
    }
    return blob;
}

void BuildCache::store(Shelf shelf, const CacheKey& key, const Blob& blob) const {
    const std::uint64_t shaderBytes = m_capBytes / shaderShareDivisor;
    const std::uint64_t shelfBytes = shelf == Shelf::Shaders ? shaderBytes : m_capBytes - shaderBytes;
    const std::uint64_t entryBytes = blob.size + sizeof(Seal);
    if (!isEnabled() || entryBytes > shelfBytes / 2) {
        return;
    }
    if (writeEntry(fileOf(shelf, key), bytesOf(blob), {key, blob.hash})) {
        keepWithin(folderOf(shelf), shelfBytes, entryBytes);
    } else {
        spdlog::debug("the cache in {} cannot be written", toUtf8(m_folder));
    }
}

Path BuildCache::folderOf(Shelf shelf) const {
    return m_folder / (shelf == Shelf::Shaders ? "shaders" : "textures");
}

Path BuildCache::fileOf(Shelf shelf, const CacheKey& key) const {
    const std::string name = fmt::format("{:016x}{:016x}{}", key[0], key[1], entryExtension);
    return folderOf(shelf) / name.substr(0, 1) / name;
}

void defaultToUsersCache() {
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    if (qEnvironmentVariableIsEmpty(cacheFolderVariable) && !caches.isEmpty()) {
        qputenv(cacheFolderVariable, (caches + "/nacre").toLocal8Bit());
    }
}

} // namespace nacre
