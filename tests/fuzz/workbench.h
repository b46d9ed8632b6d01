// What the fuzzers of users' files share: a folder to write an input into, and checks.
#pragma once

#include "core/base/files.h"

#include <QTemporaryDir>

#include <cstdlib>
#include <fstream>

namespace nacre::fuzz {

inline const Path& folder() {
    static const QTemporaryDir directory;
    static const Path path = fromUtf8(directory.path().toStdString());
    return path;
}

/// Without waiting for the disk, as `writeFile` would.
inline Path put(const Path& name, std::string_view bytes) {
    Path file = folder() / name;
    std::filesystem::create_directories(file.parent_path());
    std::filesystem::remove(file);
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

/// Bad input may throw Error, and nothing else. False if it did.
template <typename Action>
bool accepts(Action action) {
    try {
        action();
        return true;
    } catch (const Error&) {
        return false;
    }
}

inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "It is not so that %s\n", promise);
        std::abort();
    }
}

} // namespace nacre::fuzz
