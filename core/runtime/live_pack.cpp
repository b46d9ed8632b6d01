#include <nacre/live_pack.h>

#include "pack_file.h"

#include <cerrno>
#include <fstream>
#include <new>
#include <optional>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace nacre {
namespace {

namespace fs = std::filesystem;
using FileStamp = std::array<std::int64_t, 4>;

/// Nothing for a file that is not there.
std::optional<FileStamp> stampOf(const fs::path& file) {
    std::error_code absent;
    FileStamp stamp{fs::last_write_time(file, absent).time_since_epoch().count()};
    if (absent) {
        return {};
    }
    stamp[1] = static_cast<std::int64_t>(fs::file_size(file, absent));
#ifndef _WIN32
    // Two exports may agree in size, and on a coarse clock in time too.
    if (struct stat status{}; ::stat(file.c_str(), &status) == 0) {
        stamp[2] = static_cast<std::int64_t>(status.st_ino);
        stamp[3] = status.st_ctime;
    }
#endif
    return stamp;
}

struct CheckedCopy {
    Pack pack;
    std::uint64_t hash;
};

Result<CheckedCopy> readCopy(const fs::path& file) {
    std::error_code error;
    const std::size_t size = fs::file_size(file, error);
    if (error) {
        return Failure{"cannot be read: " + error.message()};
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        return Failure{"cannot be read: " + std::generic_category().message(errno)};
    }
    const std::shared_ptr<std::uint8_t> bytes(static_cast<std::uint8_t*>(::operator new(size, std::nothrow)),
                                              [](std::uint8_t* start) { ::operator delete(start); });
    if (!bytes) {
        return Failure{"cannot be read: it does not fit in memory"};
    }
    // A file that shrinks meanwhile is a pack that is cut short.
    stream.read(reinterpret_cast<char*>(bytes.get()), static_cast<std::streamsize>(size));
    const auto read = static_cast<std::size_t>(stream.gcount());
    const Result<Pack> pack = Pack::fromMemory(bytes, read);
    if (const Status sound = pack ? pack->verify() : pack.failure(); !sound) {
        return sound.failure();
    }
    return CheckedCopy{*pack, checksum(bytes.get(), read)};
}

} // namespace

LivePack::LivePack(fs::path file, Stamp stamp, Pack pack, std::uint64_t hash)
    : m_file(std::move(file)), m_stamp(stamp), m_pack(std::move(pack)), m_hash(hash) {}

Result<LivePack> LivePack::open(const fs::path& file) {
    // The game may change its working folder. If this fails the path is empty, and reading it says so.
    std::error_code ignored;
    const fs::path absolute = fs::absolute(file, ignored);
    // Taken before reading, so that a change in between is seen by the next poll.
    const Stamp stamp = stampOf(absolute).value_or(Stamp{});
    const Result<CheckedCopy> copy = readCopy(absolute);
    if (!copy) {
        return aboutFile(file, copy.failure());
    }
    return LivePack(absolute, stamp, copy->pack, copy->hash);
}

Result<bool> LivePack::poll(const Adopt& adopt) {
    const std::optional<Stamp> stamp = stampOf(m_file);
    if (!stamp || *stamp == m_stamp) {
        return false;
    }
    m_stamp = *stamp;
    const Result<CheckedCopy> copy = readCopy(m_file);
    if (!copy) {
        return aboutFile(m_file, copy.failure());
    }
    if (copy->hash == m_hash) {
        return false;
    }
    if (const Status adopted = adopt ? adopt(copy->pack) : Status(); !adopted) {
        return adopted.failure();
    }
    m_pack = copy->pack;
    m_hash = copy->hash;
    return true;
}

} // namespace nacre
