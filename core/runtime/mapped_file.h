// A file mapped into memory, for reading.
#pragma once

#include <nacre/result.h>

#include <filesystem>
#include <memory>

namespace nacre {

struct MappedFile {
    std::shared_ptr<const std::uint8_t> data; ///< Null for an empty file.
    std::size_t size = 0;
};

Result<MappedFile> mapFile(const std::filesystem::path& path);

} // namespace nacre
