// Reading files whole, and writing them so that nobody ever sees half of one. Failures throw Error.
#pragma once

#include "core/base/bytes.h"
#include "core/base/diagnostic.h"

#include <cstdio>

namespace nacre {

/// With forward slashes on every system.
std::string toUtf8(const Path& path);
Path fromUtf8(std::string_view text);

/// Absolute, with no "." or ".." and no slash at the end. Links are not followed.
Path absolutePath(const Path& path);

/// Such as ".png".
std::string lowerCaseExtension(const Path& path);

std::uintmax_t fileSize(const Path& path);
Bytes readFile(const Path& path);

/// A file that takes the place of `path` on commit, and leaves no trace if it is destroyed first.
/// Missing folders are created.
class AtomicFile {
public:
    explicit AtomicFile(const Path& path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void append(ByteView bytes);
    /// Overwrites the start of what was appended: for a header that is known last.
    void rewriteStart(ByteView bytes);
    void commit();

private:
    void check(bool succeeded) const;

    Path m_path;
    Path m_temporary;
    std::FILE* m_file = nullptr;
};

/// Writes through an AtomicFile.
void writeFile(const Path& path, ByteView bytes);

} // namespace nacre
