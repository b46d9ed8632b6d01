#include "core/base/folders.h"

#include "core/base/files.h"

namespace nacre {

FolderContents listFolder(const Path& folder, std::size_t mostEntries) {
    FolderContents contents{{folder}};
    for (std::size_t next = 0; next < contents.folders.size(); ++next) {
        std::error_code failure;
        for (std::filesystem::directory_iterator entry(contents.folders[next], failure), end; entry != end;
             entry.increment(failure)) {
            if (contents.folders.size() + contents.files.size() > mostEntries) {
                return contents;
            }
            if (toUtf8(entry->path().filename()).starts_with('.')) {
                continue;
            }
            std::error_code absent;
            std::vector<Path>& list = !entry->is_directory(absent) ? contents.files
                                      : entry->is_symlink(absent)  ? contents.linkedFolders
                                                                   : contents.folders;
            list.push_back(entry->path());
        }
        if (failure) {
            contents.failures.push_back(
                {Severity::Error, contents.folders[next], {}, "cannot be searched: " + failure.message()});
        }
    }
    return contents;
}

} // namespace nacre
