// What is on disk at one moment: stamps of files, and materials as they were found.
#pragma once

#include "core/base/files.h"
#include "core/material/project.h"

namespace nacre {

/// Differs whenever a file has been written, replaced or removed.
struct FileStamp {
    bool exists = false;
    std::uintmax_t size = 0;
    std::filesystem::file_time_type written;

    bool operator==(const FileStamp&) const = default;
};

using FileStamps = std::map<Path, FileStamp>;

FileStamp stampOf(const Path& file);

/// Of a project's nacre.json, and of all under its shaders folder.
FileStamps stampDefinitions(const Path& projectFolder);

/// Never changed once made, so undo steps, projects and threads can all hold the same one.
using SharedMaterial = std::shared_ptr<const Material>;

struct DiskMaterial {
    Path file;
    FileStamp stamp;         ///< Taken before reading.
    SharedMaterial material; ///< Null if it could not be read, and then `failure` says why.
    Diagnostic failure;
};

DiskMaterial readFromDisk(const Path& file);

/// Null for a file that the project lacks, or could not read.
SharedMaterial findMaterial(const Project& project, const Path& file);

/// Whether both are there and would be saved as the same text. Saving rounds, so that is more than being equal.
bool saveAlike(const SharedMaterial& first, const SharedMaterial& second, const Path& file);

} // namespace nacre
