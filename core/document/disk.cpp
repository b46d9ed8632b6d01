#include "core/document/disk.h"

#include "core/base/folders.h"
#include "core/material/material_file.h"

namespace nacre {

namespace fs = std::filesystem;

FileStamp stampOf(const Path& file) {
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(file, absent);
    return absent ? FileStamp() : FileStamp{true, size, fs::last_write_time(file, absent)};
}

FileStamps stampDefinitions(const Path& projectFolder) {
    const Path settings = projectFolder / settingsFileName;
    FileStamps stamps{{settings, stampOf(settings)}};
    for (const Path& file : listFolder(projectFolder / "shaders").files) {
        stamps.emplace(file, stampOf(file));
    }
    return stamps;
}

DiskMaterial readFromDisk(const Path& file) {
    DiskMaterial found{file, stampOf(file)};
    try {
        found.material = std::make_shared<const Material>(loadMaterial(file));
    } catch (const Error& error) {
        found.failure = error.diagnostic();
    }
    return found;
}

SharedMaterial findMaterial(const Project& project, const Path& file) {
    const auto entry = project.files.find(file);
    const auto* material = entry == project.files.end() ? nullptr : std::get_if<SharedMaterial>(&entry->second);
    return material == nullptr ? nullptr : *material;
}

bool saveAlike(const SharedMaterial& first, const SharedMaterial& second, const Path& file) {
    return first && second &&
           (first == second || *first == *second || formatMaterial(*first, file) == formatMaterial(*second, file));
}

} // namespace nacre
