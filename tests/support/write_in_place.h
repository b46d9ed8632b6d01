// Writes a file as a copy or a plain editor does: it is cut to nothing, and filled again.
#pragma once

#include <filesystem>
#include <fstream>

namespace nacre::test {

inline void writeInPlace(const std::filesystem::path& file, std::string_view bytes,
                         std::ios::openmode mode = std::ios::trunc) {
    std::ofstream(file, std::ios::binary | mode) << bytes;
}

} // namespace nacre::test
