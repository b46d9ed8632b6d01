#include "core/base/files.h"

#include "core/base/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <mutex>
#include <random>
#include <set>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace nacre {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporaryPrefix = ".nacre-";
constexpr std::string_view temporaryExtension = ".tmp";

/// The file counts as in use for as long as it is open.
std::FILE* createNew(const Path& path) {
#ifdef _WIN32
    return _wfopen(path.c_str(), L"wbx");
#else
    std::FILE* file = std::fopen(path.c_str(), "wbxe");
    if (file != nullptr) {
        flock(fileno(file), LOCK_EX);
    }
    return file;
#endif
}

void removeUnlessInUse(const Path& path) {
    std::error_code ignored;
#ifdef _WIN32
    fs::remove(path, ignored);
#else
    if (const int file = open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC); file >= 0) {
        if (flock(file, LOCK_EX | LOCK_NB) == 0) {
            fs::remove(path, ignored);
        }
        close(file);
    }
#endif
}

/// Removes the temporary files of writers that were killed, the first time that this process writes into `folder`.
void sweep(const Path& folder) {
    // A living writer's file is not held just after it is made, nor just before it is renamed.
    constexpr std::chrono::seconds leastAge(5);
    static std::mutex mutex;
    static std::set<Path> swept;
    if (const std::scoped_lock lock(mutex); !swept.insert(folder).second) {
        return;
    }
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
        const std::string name = toUtf8(entry->path().filename());
        if (name.starts_with(temporaryPrefix) && name.ends_with(temporaryExtension) &&
            entry->last_write_time(failure) < fs::file_time_type::clock::now() - leastAge && !failure) {
            removeUnlessInUse(entry->path());
        }
    }
}

bool flushToDisk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

} // namespace

std::string toUtf8(const Path& path) {
    return std::string(textOf(bytesOf(path.generic_u8string())));
}

Path fromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

Path absolutePath(const Path& path) {
    const Path whole = path.is_absolute() ? path : fs::current_path() / path;
    Path result;
    for (const Path& part : whole) {
        if (part == "..") {
            std::error_code absent;
            const Path real = fs::is_symlink(result, absent) ? fs::canonical(result, absent) : Path();
            result = (real.empty() ? result : real).parent_path();
        } else if (part != "." && !part.empty()) {
            result /= part;
        }
    }
    return result;
}

bool isTaken(const Path& file) {
    std::error_code absent;
    return fs::exists(fs::symlink_status(file, absent));
}

Path freePath(const Path& stem, std::string_view extension, const std::function<bool(const Path&)>& isReserved) {
    const auto fileOf = [&](const std::string& name) {
        return fromUtf8(name).concat(extension);
    };
    return fileOf(freeName(toUtf8(stem), "-", [&](const std::string& name) {
        return isTaken(fileOf(name)) || (isReserved && isReserved(fileOf(name)));
    }));
}

std::string lowerCaseExtension(const Path& path) {
    std::string extension = toUtf8(path.extension());
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return extension;
}

std::uintmax_t fileSize(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        throw Error(path, "cannot be read: " + error.message());
    }
    return size;
}

Bytes readFile(const Path& path) {
    Bytes bytes(fileSize(path));
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        throw Error(path, "cannot be read: " + std::generic_category().message(errno));
    }
    return bytes;
}

bool holdsText(const Path& file, std::string_view text) {
    std::error_code absent;
    if (!fs::is_regular_file(file, absent)) {
        return false;
    }
    Bytes bytes = readFile(file);
    std::erase(bytes, '\r');
    return textOf(bytes) == text;
}

AtomicFile::AtomicFile(const Path& path) {
    // Resolving links keeps a linked file linked: the rename replaces its target.
    std::error_code error;
    m_path = fs::weakly_canonical(absolutePath(path), error);
    if (!error) {
        fs::create_directories(m_path.parent_path(), error);
    }
    if (error) {
        throw Error(path, "cannot be written: " + error.message());
    }
    if (const fs::file_status status = fs::status(m_path, error); fs::exists(status)) {
        if (!fs::is_regular_file(status)) {
            throw Error(path, "cannot be written: it is not a regular file");
        }
        if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) {
            throw Error(path, "cannot be written: it is read-only");
        }
    }
    sweep(m_path.parent_path());
    m_temporary =
        m_path.parent_path() / fmt::format("{}{:08x}{}", temporaryPrefix, std::random_device{}(), temporaryExtension);
    m_file = createNew(m_temporary);
    check(m_file != nullptr);
}

AtomicFile::~AtomicFile() {
    if (m_file != nullptr) {
        std::fclose(m_file);
    }
    std::error_code ignored;
    fs::remove(m_temporary, ignored);
}

void AtomicFile::append(ByteView bytes) {
    check(bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, m_file) == 1);
}

void AtomicFile::rewriteStart(ByteView bytes) {
    check(std::fseek(m_file, 0, SEEK_SET) == 0);
    append(bytes);
    check(std::fseek(m_file, 0, SEEK_END) == 0);
}

const Path& AtomicFile::draft() {
    check(std::fflush(m_file) == 0);
    return m_temporary;
}

void AtomicFile::commit() {
    check(flushToDisk(m_file));
    check(std::fclose(std::exchange(m_file, nullptr)) == 0);
    std::error_code error;
    if (const fs::file_status replaced = fs::status(m_path, error); fs::exists(replaced)) {
        fs::permissions(m_temporary, replaced.permissions(), error);
    }
    fs::rename(m_temporary, m_path, error);
    if (error) {
        throw Error(m_path, "cannot be written: " + error.message());
    }
}

void AtomicFile::check(bool succeeded) const {
    if (!succeeded) {
        throw Error(m_path, "cannot be written: " + std::generic_category().message(errno));
    }
}

void writeFile(const Path& path, ByteView bytes) {
    AtomicFile file(path);
    file.append(bytes);
    file.commit();
}

} // namespace nacre
