// Reading files whole, and writing them so that nobody ever sees half of one. Failures throw Error.
#pragma once

#include "core/base/bytes.h"
#include "core/base/diagnostic.h"

#include <cstdio>
#include <functional>

namespace nacre {

/// With forward slashes on every system.
std::string toUtf8(const Path& path);
Path fromUtf8(std::string_view text);

/// Absolute, with no "." or ".." and no slash at the end. A link is followed only where ".." leaves it.
Path absolutePath(const Path& path);

/// By anything, even by a link that leads nowhere.
bool isTaken(const Path& file);
/// `stem` with `extension`, or with -2 and so on before it: the first that is neither taken nor reserved.
Path freePath(const Path& stem, std::string_view extension, const std::function<bool(const Path&)>& isReserved = {});

/// Such as ".png".
std::string lowerCaseExtension(const Path& path);

std::uintmax_t fileSize(const Path& path);
Bytes readFile(const Path& path);
/// Whether `file` holds `text`, with its line ends or with the CRLF that version control may give it.
bool holdsText(const Path& file, std::string_view text);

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
    /// Where what was appended can be read, until the commit.
    const Path& draft();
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
