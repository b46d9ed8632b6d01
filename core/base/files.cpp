#include "core/base/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace nacre {
namespace {

namespace fs = std::filesystem;

std::FILE* createNew(const Path& path) {
#ifdef _WIN32
    return _wfopen(path.c_str(), L"wbx");
#else
    return std::fopen(path.c_str(), "wbx");
#endif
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
    const Path normal = (fs::current_path() / path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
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
    m_temporary = m_path.parent_path() / fmt::format(".nacre-{:08x}.tmp", std::random_device{}());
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
